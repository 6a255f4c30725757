import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { assert, expect, vi } from 'vitest';
import { HOUR } from '@/domain/calendar';
import { openDatabase } from '@server/platform/database/dialects';
import { task as cleanImage } from '@server/platform/photos/clean-image.task';
import { readSettings } from '@server/platform/settings';
import { Client } from './client';
import { createCompany, fillFields } from './company';
import { expectFiguresFromNothing } from './figures';

const FIRST_FILL = Date.UTC(2020, 0, 1, 12);
const VEHICLES = 3;
const DRIVERS = 6;
const IMAGES = ['panelImage', 'billImage'] as const;

/** Waits, for as long as a loaded machine may need, until `check` stops throwing. */
export const eventually = <Result>(check: () => Result | Promise<Result>) =>
  vi.waitFor(check, { timeout: 90_000, interval: 20 });

/** A company whose drivers save fills with photos, two to a vehicle, and who remember what was acknowledged. */
export async function hireDrivers(firstOrigin: string) {
  const company = await createCompany(firstOrigin);
  const { base } = company;
  const vehicles = await Promise.all(Array.from({ length: VEHICLES }, () => company.addVehicle()));
  const at = (origin: string) => new Client(origin, company.api.headers);

  let made = 0;
  async function nextFill() {
    const number = made++;
    // Each pair is swapped, so that every other fill is back-dated and changes the figures of the one after it.
    const place = Math.floor(number / VEHICLES) ^ 1;
    const occurredAt = new Date(FIRST_FILL + place * 24 * HOUR).toISOString();
    const id = randomUUID();
    const fields = await fillFields(1000 + place * 400, 32 + (number % 5) * 4, { occurredAt });
    const fill = {
      path: `${base}/vehicle/${vehicles[number % VEHICLES].id}/fuel-log`,
      fields: { ...fields, id },
    };
    sent.set(id, fill);
    return fill;
  }
  type Fill = { path: string; fields: Awaited<ReturnType<typeof fillFields>> & { id: string } };
  const sent = new Map<string, Fill>();
  const acknowledged = new Set<string>();
  const photographed = new Set<string>();
  let unanswered = 0;

  /** Answers with `saved`, `no answer`, or the status and code of the refusal. */
  async function send(origin: string, { path, fields }: Fill) {
    const answer = await at(origin)
      .send('POST', path, fields)
      .catch(() => void (unanswered += 1));
    if (!answer?.body?.success) return answer ? `${answer.status} ${answer.body?.code}` : 'no answer';
    acknowledged.add(fields.id);
    return 'saved';
  }

  /** Saves fills without a pause until `stop`, which answers with each kind of outcome that there was. */
  function start(...origins: string[]) {
    const outcomes = new Set<string>();
    let isStopped = false;
    const driving = Array.from({ length: DRIVERS }, async (_, driver) => {
      while (!isStopped) {
        const fill = await nextFill();
        if (isStopped) break;
        const outcome = await send(origins[driver % origins.length] ?? '', fill);
        outcomes.add(outcome);
        if (outcome !== 'saved') await pause(100);
      }
    });
    return {
      outcomes,
      async saveMore(count: number) {
        const goal = acknowledged.size + count;
        await eventually(() => expect(acknowledged.size, [...outcomes].join()).toBeGreaterThanOrEqual(goal));
      },
      async stop() {
        isStopped = true;
        await Promise.all(driving);
        return [...outcomes].sort();
      },
    };
  }

  /** Every acknowledged log is stored, every stored log is whole, and the figures are those of a run from nothing. */
  async function expectWhole(origin: string, settings: Record<string, string>) {
    const database = await openDatabase(readSettings(settings));
    const [logs, photos, history] = await Promise.all([
      expectFiguresFromNothing(database.read, company.business.id),
      database.read.selectFrom('photos').selectAll().execute(),
      database.read.selectFrom('auditEntries').selectAll().where('resource', '=', 'fuel-logs').execute(),
    ]).finally(() => database.close());

    const ids = logs.map(({ id }) => id).sort();
    expect([...acknowledged].filter((id) => !ids.includes(id))).toEqual([]);
    expect(history.map(({ rowId }) => rowId).sort()).toEqual(ids);
    expect(photos).toHaveLength(IMAGES.length * logs.length);
    for (const log of logs) {
      const fields = sent.get(log.id)?.fields;
      assert(fields);
      expect(log).toMatchObject({ mileage: fields.mileage * 1000, fuelAmount: fields.fuelAmount * 1000 });
      // Each log's photos are compared when it is first seen, and all of them again at the end.
      if (photographed.has(log.id)) continue;
      photographed.add(log.id);
      for (const image of IMAGES) {
        const expected = await cleanImage({
          bytes: Buffer.from(await fields[image].arrayBuffer()),
          field: image,
          edge: 2000,
        });
        const { bytes } = await at(origin).send('GET', `/photo/${log[image]}`);
        expect(bytes.equals(expected), `${image} of ${log.id}`).toBe(true);
      }
    }

    const cost = logs.reduce((sum, log) => sum + (log.totalExpense ?? 0), 0) / 1000;
    const { totals } = await at(origin).get(
      `${base}/report/dashboard?startDate=2019-12-01&endDate=2023-12-31`,
    );
    expect(totals).toMatchObject({ refills: logs.length, cost });
    expect((await at(origin).send('GET', `${base}/vehicle/fuel-log`)).body.total).toBe(logs.length);
    return ids;
  }

  /** Sends again all that was not acknowledged, as a phone's outbox does. Each fill must then be there once. */
  async function expectResendingCompletes(origin: string, settings: Record<string, string>) {
    for (const [id, fill] of sent) if (!acknowledged.has(id)) expect(await send(origin, fill)).toBe('saved');
    photographed.clear();
    expect(await expectWhole(origin, settings)).toEqual([...sent.keys()].sort());
  }

  return {
    company,
    acknowledged,
    unanswered: () => unanswered,
    at,
    nextFill,
    send,
    start,
    expectWhole,
    expectResendingCompletes,
  };
}
