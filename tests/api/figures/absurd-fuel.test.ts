import { expect, test } from 'vitest';
import { mendExpectedFuel } from '@server/migrations/0022-email-checks-and-expected-fuel';
import { sumByOutline } from '@server/migrations/0023-search-and-sort';
import { addSplits } from '@server/migrations/0040-more-roll-ups';
import { untyped } from '@server/platform/database/database';
import { createStaffedCompany } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const { origin, db, services } = await startServer();
const { api, base, vehicle, otherVehicle, addFill } = await createStaffedCompany(origin);

const on = (date: string) => ({ occurredAt: `${date}T12:00:00Z`, overrideReason: 'As the meter says' });
const totals = async () => (await api.send('GET', `${base}/vehicle/fuel-log?withTotals=true`)).body.totals;

test('a rate that asks for more than any tank holds gives no expected fuel, and the totals stay exact', async () => {
  for (const day of [1, 2, 3, 4]) await addFill(vehicle, day * 400, 40, on(`2024-03-0${day}`));
  expect((await addFill(vehicle, 2000, 32, on('2024-03-05'))).expectedFuel).toBe(40);
  // Three stretches of a metre in all, each of 100,000 litres.
  for (const [day, mileage] of [1000, 1000, 1000, 1000.001].entries())
    await addFill(otherVehicle, mileage, 100_000, on(`2020-01-0${day + 1}`));
  const before = await totals();
  expect(before.efficiency).toBe(125);

  const absurd = await addFill(otherVehicle, 2_001_000, 100_000, on('2024-03-06'));
  expect(absurd).toMatchObject({ distance: 1_999_999.999, expectedFuel: null });
  expect((await totals()).efficiency).toBe(125);
  await api.post(`${base}/vehicle/fuel-log/${absurd.id}/review`, { status: 'void', reason: 'A typo' });
  expect(await totals()).toEqual(before);
});

test('the migration clears such a figure, and takes the sums again wherever one has spoilt them', async () => {
  const { write } = services.database;
  const SUMMED_ANEW = ['outline', 'stationId', 'paymentType', 'custom', 'price'] as const;
  const read = () =>
    db
      .selectFrom('rollUps')
      .selectAll()
      .where((row) => row.or([row('grain', 'not in', SUMMED_ANEW), row('logs', '>', 0)]))
      .where('grain', '!=', 'revision')
      .orderBy('grain')
      .orderBy('period')
      .orderBy('key')
      .orderBy('fleetId')
      .execute();
  const right = await read();
  expect(
    new Set(right.filter(({ expectedFuel }) => expectedFuel === 40_000).map(({ grain }) => grain)).size,
  ).toBe(12);
  await write.updateTable('fuelLogs').set({ expectedFuel: 6e17 }).where('mileage', '=', 1_000_001).execute();
  await write
    .updateTable('rollUps')
    .set({ expectedFuel: 6e17, comparedStretches: 9, comparedFuel: 9 })
    .execute();

  await mendExpectedFuel(untyped(write));
  await sumByOutline(untyped(write));
  await addSplits(untyped(write));
  expect(await read()).toEqual(right);
  expect(
    await db.selectFrom('fuelLogs').select('expectedFuel').where('expectedFuel', 'is not', null).execute(),
  ).toEqual([{ expectedFuel: 40_000 }]);
});
