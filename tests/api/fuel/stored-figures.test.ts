import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUR } from '@/domain/calendar';
import { METERS } from '@/domain/fuel/log';
import { createCompany } from '@tests/support/company';
import { expectFiguresFromNothing } from '@tests/support/figures';
import { sendImport } from '@tests/support/imports';
import { photo } from '@tests/support/photos';
import { startServer } from '@tests/support/server';

const { origin, db } = await startServer();
const company = await createCompany(origin);
const { api, base, business, addVehicle } = company;

const hour = fc.integer({ min: 0, max: 400 });
const gauge = fc.integer({ min: 0, max: 8 }).map((eighths) => eighths * 12.5);
const amount = fc.integer({ min: 1000, max: 70_000 }).map((thousandths) => thousandths / 1000);
const typo = fc.oneof({ arbitrary: fc.constant(0), weight: 5 }, fc.integer({ min: -900, max: 20_000 }));

const reading = fc.tuple(hour, typo).map(([at, error]) => ({
  occurredAt: new Date(Date.UTC(2024, 0, 1) + at * HOUR).toISOString(),
  mileage: 1000 + at * 12 + error,
}));

const log = fc
  .tuple(
    reading,
    gauge,
    gauge,
    fc.option(
      fc.record({
        fuelAmount: amount,
        fullTank: fc.boolean(),
        fuelType: fc.constantFrom(null, null, 'adblue', 'electric', 'cng'),
      }),
      { freq: 3 },
    ),
  )
  .map(([place, fuelGaugeInitial, fuelGaugeFinal, fill]) => ({
    ...{ ...place, fuelGaugeInitial, fuelGaugeFinal, kind: 'consumption', overrideReason: 'No photos' },
    ...(fill && {
      ...fill,
      kind: 'fill',
      fuelCost: 1,
      totalExpense: fill.fuelAmount,
      tax: 0,
      paymentType: 'card',
    }),
  }));

const asset = fc.record({
  fuelTankCapacity: fc.integer({ min: 30, max: 90 }),
  meter: fc.constantFrom('distance', ...METERS),
  fuelType: fc.constantFrom('diesel', 'electric'),
  secondFuelType: fc.constantFrom(null, 'cng'),
});

const change = fc.oneof(
  fc.record({ create: log }),
  fc.record({ target: fc.nat(), correct: reading }),
  fc.record({ target: fc.nat(), review: fc.constantFrom('void', 'accepted', 'reopened') }),
  fc.record({ target: fc.nat(), review: fc.constant('loss'), fuelLost: fc.constant(1) }),
  fc.record({ vehicle: asset }),
);

test('after any mix of writes, sent at once, the stored figures equal a run from nothing', async () => {
  const scenario = fc.tuple(
    asset,
    fc.array(log, { minLength: 6, maxLength: 12 }),
    fc.array(change, { minLength: 4, maxLength: 10 }),
  );
  await fc.assert(
    fc.asyncProperty(scenario, async ([kind, firstLogs, changes]) => {
      const { id } = await addVehicle(kind);
      const create = (fields: object) => api.post(`${base}/vehicle/${id}/fuel-log`, fields);
      const created = await Promise.all(firstLogs.map(create));
      await Promise.all(
        changes.map(async (step) => {
          if ('create' in step) return create(step.create);
          if ('vehicle' in step) return api.put(`${base}/vehicle/${id}`, step.vehicle);
          const path = `${base}/vehicle/fuel-log/${created[step.target % created.length].id}`;
          const outcome = await ('correct' in step
            ? api.refusal('PUT', path, { ...step.correct, reason: 'x' })
            : api.refusal('POST', `${path}/review`, {
                status: step.review,
                reason: 'x',
                fuelLost: 'fuelLost' in step ? 1 : null,
              }));
          expect([[200], [409, 'logIsVoid']]).toContainEqual(outcome);
        }),
      );

      await expectFiguresFromNothing(db, business.id);
    }),
    { seed: 7, numRuns: 15 },
  );
});

test('logs added to a long history get the checks and figures that the whole of it gives', async () => {
  const vehicle = await addVehicle();
  const at = (day: number) => ({ occurredAt: new Date(Date.UTC(2023, 0, 1 + day, 12)).toISOString() });
  const billImage = await photo();
  const original = await company.addFill(vehicle, 1000, 40, { ...at(0), billImage });
  const rows = Array.from({ length: 150 }, (_, day) => `${at(day + 1).occurredAt},${1400 + day * 400},40,50`);
  await sendImport(company, ['occurredAt,mileage,fuelAmount,totalExpense', ...rows].join('\n'), {
    vehicleId: vehicle.id,
    distanceUnit: 'km',
    volumeUnit: 'l',
  });

  expect(await company.addFill(vehicle, 61_400, 40, at(151))).toMatchObject({ flags: [], economy: 10 });
  expect((await company.addFill(vehicle, 61_800, 60, at(152))).flags).toEqual(['highConsumption']);
  await expect(company.addFill(vehicle, 61_700, 40, at(153))).rejects.toThrow('"field":"mileage"');
  const again = await company.addFill(vehicle, 62_200, 40, { ...at(153), billImage });
  expect(again.flagDetails).toMatchObject([{ code: 'duplicate', params: { otherId: original.id } }]);
  const late = await company.addFill(vehicle, 61_600, 20, { occurredAt: '2023-06-02T01:00:00Z' });
  expect(late.distance).toBe(200);
  await expectFiguresFromNothing(db, business.id);
});
