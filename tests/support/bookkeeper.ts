import { expect } from 'vitest';
import type { Db } from '@server/platform/database/database';
import { openDatabase } from '@server/platform/database/dialects';
import { LEASE } from '@server/platform/queue/job-queue';
import { readSettings } from '@server/platform/settings';
import { expectRunFromNothing, IN_UTC, march } from '@tests/api/matching/books';
import { Client } from './client';
import { createCompany, unique } from './company';
import { eventually } from './drivers';
import { expectFiguresFromNothing } from './figures';
import { sendImport } from './imports';
import { startReceiver } from './receiver';

const MONTH = '2024-03';
const VEHICLES = 20;
const DAYS = 30;

/** More than one step stores, so that a kill can fall between two. */
export const CHARGES = VEHICLES * DAYS;

/** In this order they can go round for ever, since the last leaves the books as the first found them. */
export const CHORES = ['import', 'close', 'reopen', 'undo'] as const;
export type Chore = (typeof CHORES)[number];

/** A row for each vehicle and day. */
function monthFile(header: string, rest: (vehicle: number, day: number) => unknown[]) {
  const rows = Array.from({ length: CHARGES }, (_, at) => {
    const [vehicle, day] = [at % VEHICLES, 1 + Math.floor(at / VEHICLES)];
    return [`VAN-${100 + vehicle}`, march(day), 40, ...rest(vehicle, day)].join();
  });
  return [`Plate,Date,Litres,${header}`, ...rows].join('\n');
}

const LOGS = monthFile('Total cost,Odometer (km),Payment', (_, day) => [50, day * 400, 'card']);
const STATEMENT = monthFile('Total,Card number,Station,Product', (vehicle, day) => [
  day === 7 ? 58 : 50,
  700100 + vehicle,
  'Norte',
  'Diesel',
]);

/** A company with a month of logs, its statement, and a webhook whose deliveries stand for any queued job. */
export async function hireBookkeeper(firstOrigin: string, settings: Record<string, string>) {
  const company = await createCompany(firstOrigin, IN_UTC);
  const { base, business } = company;
  const at = (origin: string) => new Client(origin, company.api.headers);
  expect((await sendImport(company, LOGS, { createVehicles: true })).data.imported).toBe(CHARGES);

  let isReceiving = true;
  const receiver = await startReceiver(() => (isReceiving ? 204 : undefined));
  await company.api.post(`${base}/webhook`, { url: receiver.url, events: ['fleets.created'] });
  const acknowledgedFleets: string[] = [];

  /** Opens the database only for a moment, so that a kill leaves nobody holding it. */
  async function withDatabase<Result>(use: (read: Db, write: Db) => Promise<Result>) {
    const database = await openDatabase(readSettings(settings));
    return use(database.read, database.write).finally(() => database.close());
  }

  const standingImports = async (origin: string) =>
    (await at(origin).get(`${base}/import?resource=charges`)).filter(({ undoneAt }) => !undoneAt);

  /** Makes the function that does a chore, and answers with its status, or with nothing if the server died first. */
  async function prepare(origin: string, chore: Chore) {
    const api = at(origin);
    const [standing] = await standingImports(origin);
    const send = {
      import: () => sendImport({ ...company, api }, STATEMENT, {}, 'charges'),
      close: () => api.send('POST', `${base}/period`, { month: MONTH }),
      reopen: () => api.send('DELETE', `${base}/period/${MONTH}`, { reason: 'Once more' }),
      undo: () => api.send('DELETE', `${base}/import/${standing.id}`),
    }[chore];
    return () =>
      send().then(
        ({ status }) => status,
        () => undefined,
      );
  }

  /** What one transaction changes, and so is whole at any moment. */
  async function outline(origin: string) {
    return {
      charges: (await at(origin).send('GET', `${base}/charge?pageSize=1`)).body.total,
      statements: (await standingImports(origin)).length,
      closedMonths: (await at(origin).get(`${base}/period`)).length,
    };
  }

  /** All that a chore changes, which is whole once the jobs have run. */
  async function books(origin: string) {
    const { totals, byVehicle, reconciliation, open } = await at(origin).get(`${base}/period/${MONTH}`);
    const cards = (await at(origin).send('GET', `${base}/card?pageSize=1`)).body.total;
    return { outline: await outline(origin), cards, totals, byVehicle, reconciliation, open };
  }

  /** A write that queues a job. The receiver keeps that job running until `afterKill`. */
  async function queueJob(origin: string) {
    isReceiving = false;
    const answer = await at(origin)
      .send('POST', `${base}/vehicle/fleet`, { fleetNumber: unique('F') })
      .catch(() => undefined);
    if (answer) acknowledgedFleets.push(answer.data.id);
  }

  /** Ends the dead server's leases, as a minute's wait would. */
  async function afterKill() {
    isReceiving = true;
    await withDatabase((_, write) =>
      write
        .updateTable('queuedJobs')
        .set({ runAt: Date.now() })
        .where('runAt', '<=', Date.now() + LEASE)
        .execute(),
    );
  }

  /** Waits for the jobs. Nothing hidden is then left, each stored write was delivered, and the figures are right. */
  const expectSettled = () =>
    withDatabase(async (db) => {
      const due = db
        .selectFrom('queuedJobs')
        .select(['name', 'error'])
        .where('runAt', '<=', Date.now() + 3 * LEASE);
      await eventually(async () => expect(await due.execute()).toEqual([]));
      expect(await db.selectFrom('stagedImports').selectAll().execute()).toEqual([]);

      const fleets = (await db.selectFrom('fleets').select('id').execute()).map(({ id }) => id);
      expect(fleets).toEqual(expect.arrayContaining(acknowledgedFleets));
      // A job may run twice, and then sends the same delivery.
      const delivered = new Map(
        receiver.requests.map(({ headers, event }) => [headers['webhook-id'], event]),
      );
      expect([...delivered.values()].map(({ data }) => data.id).sort()).toEqual(fleets.sort());
      const deliveries = await db.selectFrom('webhookDeliveries').select('state').execute();
      expect(deliveries).toEqual(fleets.map(() => ({ state: 'delivered' })));

      expect(await expectFiguresFromNothing(db, business.id)).toHaveLength(CHARGES);
      await expectRunFromNothing({ db } as Parameters<typeof expectRunFromNothing>[0], company);
    });

  return { prepare, outline, books, queueJob, afterKill, expectSettled };
}
