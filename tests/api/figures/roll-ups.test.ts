import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, DAY } from '@/domain/calendar';
import { sumsOfLog, totalSums } from '@/domain/fuel/sums';
import { readerFor } from '@server/crud/reader';
import { callerFor } from '@server/demo/stage';
import { sumLogs, sumLogsBy } from '@server/modules/dashboard/log-sums';
import { createStaffedCompany } from '@tests/support/company';
import { sendImport } from '@tests/support/imports';
import { startServer } from '@tests/support/server';

const { origin, db, services } = await startServer();

const FIRST_DAY = '2023-11-20';
const day = fc.nat(450);
const dateOf = (days: number) => addDays(FIRST_DAY, days);

// Around midnight in the zones below, and often at the end of a month or a year.
const reading = fc.oneof(day, fc.constantFrom(11, 42, 73, 102, 408)).map((days) => ({
  occurredAt: new Date(Date.parse(FIRST_DAY) + (days + 0.1) * DAY).toISOString(),
  mileage: 1000 + days * 9,
}));

const fill = fc.record({
  fuelAmount: fc.integer({ min: 5, max: 70 }),
  fuelType: fc.constantFrom('diesel', 'diesel', 'diesel', 'regular', 'adblue', 'electric', 'cng'),
  isFree: fc.constantFrom(false, false, false, true),
});
const create = fc.record({
  create: reading,
  fill: fc.option(fill),
  vehicle: fc.nat(1),
  byOperator: fc.boolean(),
});

const write = fc.oneof(
  { arbitrary: create, weight: 3 },
  fc.record({ correct: reading, target: fc.nat() }),
  fc.record({ review: fc.constantFrom('void', 'accepted', 'reopened', 'loss'), target: fc.nat() }),
  fc.record({ importOf: fc.array(reading, { minLength: 1, maxLength: 4 }), undo: fc.boolean() }),
  fc.record({ becomes: fc.constantFrom({ meter: 'hours' }, { meter: 'none' }, { secondFuelType: 'cng' }) }),
  fc.record({ moveTo: fc.nat(1), vehicle: fc.nat(1) }),
  fc.record({ tire: fc.constantFrom('Pirelli', 'Kumho'), day, vehicle: fc.nat(1), erase: fc.boolean() }),
  fc.record({ timeZone: fc.constantFrom('Europe/Rome', 'America/Lima') }),
);

type Write = typeof write extends fc.Arbitrary<infer Value> ? Value : never;

async function startCompany() {
  const company = await createStaffedCompany(origin);
  const { api, base, operator } = company;
  const vehicles = [company.vehicle.id, company.otherVehicle.id];
  const fleets = [company.fleet.id, (await company.addFleet()).id];
  // In the order in which they were sent, so that a seed picks the same targets whichever is answered first.
  const logs: string[] = [];
  let [sent, tires] = [0, 0];

  async function apply(step: Write) {
    if ('create' in step) {
      const bought = step.fill && {
        ...step.fill,
        isFree: undefined,
        fuelCost: 1,
        totalExpense: step.fill.isFree ? 0 : step.fill.fuelAmount,
        tax: 0,
      };
      const place = sent++;
      const { id } = await api.post(`${base}/vehicle/${vehicles[step.vehicle]}/fuel-log`, {
        ...step.create,
        ...(bought
          ? { kind: 'fill', ...bought, paymentType: 'card', fullTank: true }
          : { kind: 'consumption', fuelGaugeInitial: 75, fuelGaugeFinal: 50 }),
        responsibleId: step.byOperator ? operator.id : undefined,
        overrideReason: 'No photos',
      });
      logs[place] = id;
    } else if ('target' in step) {
      const path = `${base}/vehicle/fuel-log/${logs[step.target % logs.length]}`;
      const outcome = await ('correct' in step
        ? api.refusal('PUT', path, { ...step.correct, reason: 'x' })
        : api.refusal('POST', `${path}/review`, {
            status: step.review,
            reason: 'x',
            fuelLost: step.review === 'loss' ? 5 : null,
          }));
      expect([[200], [409, 'logIsVoid']]).toContainEqual(outcome);
    } else if ('importOf' in step) {
      const rows = step.importOf.map(({ occurredAt, mileage }) => `${occurredAt},${mileage},30,45`);
      const file = ['occurredAt,mileage,fuelAmount,totalExpense', ...rows].join('\n');
      const { status, data } = await sendImport(company, file, {
        vehicleId: vehicles[0],
        distanceUnit: 'km',
        volumeUnit: 'l',
      });
      // The zone may change while the file is read.
      expect([200, 409]).toContain(status);
      if (step.undo && data?.imported) await api.delete(`${base}/import/${data.id}`);
    } else if ('becomes' in step) {
      await api.put(`${base}/vehicle/${vehicles[1]}`, step.becomes);
    } else if ('moveTo' in step) {
      await api.put(`${base}/vehicle/${vehicles[step.vehicle]}`, { fleetId: fleets[step.moveTo] });
    } else if ('tire' in step) {
      const fitting = { fittedOn: dateOf(step.day), fittedMileage: 1000 + step.day * 9 };
      const tire = {
        ...fitting,
        vehicleId: vehicles[step.vehicle],
        brand: step.tire,
        position: `P${tires++}`,
      };
      const { id } = await api.post(`${base}/tire`, tire);
      if (step.erase) await api.delete(`${base}/tire/${id}`);
    } else await api.put(base, { timeZone: step.timeZone });
  }
  return { ...company, apply };
}

const periods = fc.array(
  fc.oneof(
    fc.tuple(day, day).map(([from, length]) => ({ startDate: dateOf(from), endDate: dateOf(from + length) })),
    fc.constantFrom<{ startDate?: string; endDate?: string }>(
      { startDate: '2024-01-01', endDate: '2024-12-31' },
      { startDate: '2023-12-31' },
      { endDate: '2025-01-01' },
    ),
  ),
  { minLength: 3, maxLength: 3 },
);

test('after any mix of writes, sent at once, sums from the roll-ups equal those of the logs', async () => {
  const seen = new Set<string>();
  const scenario = fc.tuple(
    fc.array(create, { minLength: 12, maxLength: 12 }),
    fc.array(write, { minLength: 20, maxLength: 20 }),
    periods,
  );
  await fc.assert(
    fc.asyncProperty(scenario, async ([first, later, somePeriods]) => {
      const { apply, api, base, business, owner, supervisor, operator, fleet, vehicle } =
        await startCompany();
      await Promise.all(first.map(apply));
      await Promise.all(later.map(apply));

      const stored = await db
        .selectFrom('fuelLogs')
        .selectAll()
        .where('businessId', '=', business.id)
        .execute();
      const sumsOf = (logs: typeof stored) => totalSums(logs.map(sumsOfLog));
      for (const [asker, fleetId] of [[owner], [owner, fleet.id], [supervisor], [operator]]) {
        const reader = readerFor(await callerFor(services, asker.id, business.id));
        for (const period of [{}, ...somePeriods]) {
          const { startDate = '0', endDate = '9' } = period as (typeof somePeriods)[number];
          const logs = stored
            .filter((log) => !log.voided && log.localDate >= startDate && log.localDate <= endDate)
            .filter((log) => asker !== operator || log.responsibleId === operator.id)
            .filter((log) => (asker !== supervisor && !fleetId) || log.fleetId === fleet.id);
          const parameters = { ...period, fleetId };
          expect(await sumLogs({ reader, parameters })).toEqual(sumsOf(logs));
          expect(
            await sumLogs({ reader, parameters: { ...parameters, kind: ['fill'], status: ['flagged'] } }),
          ).toEqual(sumsOf(logs.filter(({ kind, status }) => kind === 'fill' && status === 'flagged')));
          expect(await sumLogs({ reader, parameters: { ...parameters, vehicleId: [vehicle.id] } })).toEqual(
            sumsOf(logs.filter(({ vehicleId }) => vehicleId === vehicle.id)),
          );
          expect(await sumLogs({ reader, parameters: { ...parameters, responsibleId: [null] } })).toEqual(
            sumsOf(logs.filter(({ responsibleId }) => responsibleId === null)),
          );
          for (const column of [
            'vehicleId',
            'responsibleId',
            'tireBrands',
            'fuelType',
            'localDate',
          ] as const) {
            const groups = await sumLogsBy({ reader, parameters }, column);
            expect(groups.map(({ key }) => key).sort()).toEqual(
              [...new Set(logs.map((log) => log[column] ?? ''))].sort(),
            );
            for (const { key, sums } of groups) {
              expect(sums).toMatchObject(sumsOf(logs.filter((log) => (log[column] ?? '') === key)));
              for (const [name, sum] of Object.entries(sums)) if (key && sum) seen.add(column).add(name);
            }
          }
        }
      }
      const totalOf = async (query: string) =>
        (await api.send('GET', `${base}/vehicle/fuel-log?${query}`)).body.total;
      expect(await totalOf('')).toBe(stored.filter((log) => !log.voided).length);
      for (const status of ['ok', 'accepted', 'void', 'loss'])
        expect(await totalOf(`status=${status}`)).toBe(stored.filter((log) => log.status === status).length);
    }),
    { seed: 9, numRuns: 6, endOnFailure: true },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'tireBrands',
      'comparedFuel',
      'carbon',
      'energyBought',
      'massBought',
      'additiveBought',
      'hours',
      'freeFuel',
      'lossCost',
    ]),
  );
});
