import { beforeEach, expect, test } from 'vitest';
import { createStaffedCompany } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const server = await startServer();

beforeEach(() => server.clock.set('2024-07-01T15:00:00Z'));

const at = (day: string) => ({ occurredAt: `2024-${day}T15:00:00Z` });

test('a vehicle’s summary has its year’s costs, and says that it needs more fuel than before', async () => {
  const { api, base, addFill, addMember, vehicle, otherVehicle, supervisor } = await createStaffedCompany(
    server.origin,
  );
  const path = `${base}/vehicle/${vehicle.id}/summary`;
  await addFill(vehicle, 600, 40, { occurredAt: '2023-07-31T15:00:00Z' });
  for (const [index, day] of ['02-01', '02-10', '03-01', '04-02'].entries())
    await addFill(vehicle, 1000 + 400 * index, 40, at(day));
  for (const [index, day] of ['04-03', '05-10'].entries())
    await addFill(vehicle, 2600 + 400 * index, 44, at(day));
  expect((await api.get(path)).trend).toBeNull();
  await addFill(vehicle, 3400, 44, at('07-01'));
  await addFill(otherVehicle, 100, 40, at('06-01'));
  const vehicleId = vehicle.id;
  await api.post(`${base}/oil-change`, {
    vehicleId,
    changedOn: '2024-02-01',
    mileage: 1000,
    oilType: '5W-30',
    cost: 42.5,
  });
  await api.post(`${base}/oil-change`, {
    vehicleId,
    changedOn: '2023-07-31',
    mileage: 600,
    oilType: '5W-30',
    cost: 9,
  });
  const policy = await api.post(`${base}/reminder`, { vehicleId, kind: 'insurance', dueOn: '2024-06-01' });
  await api.post(`${base}/reminder/${policy.id}/done`, { doneOn: '2024-05-30', cost: 600 });

  const summary = await api.get(path);
  expect(summary).toMatchObject({
    year: { startDate: '2023-08-01', cost: 365, upkeep: 642.5 },
    recent: { startDate: '2024-04-03', logs: 3, cost: 165 },
    before: { endDate: '2024-04-02', logs: 4, economy: 10 },
    trend: { measure: 'economy', direction: 'worse', change: expect.closeTo(0.1) },
  });
  expect(summary.monthly.map(({ cost }) => cost)).toEqual([100, 50, 105, 55, 55]);
  expect((await (await addMember(4)).api.get(path)).year).toMatchObject({ cost: 365, upkeep: null });
  const outside = `${base}/vehicle/${otherVehicle.id}/summary`;
  expect(await supervisor.api.refusal('GET', outside)).toEqual([404, 'notFound']);
});

test('a person’s summary sets them beside the others whose logs the caller may read', async () => {
  const { api, base, addFill, addMember, vehicle, otherVehicle, operator, supervisor } =
    await createStaffedCompany(server.origin);
  const colleague = await addMember(3);
  const drive = async (asset, { id }, amounts: number[]) => {
    for (const [index, amount] of amounts.entries())
      await addFill(asset, 1000 + 400 * index, amount, { ...at(`06-${10 + index}`), responsibleId: id });
  };
  await drive(vehicle, operator, [40, 40, 40, 40, 40, 40, 70]);
  await drive(otherVehicle, colleague, [40, 40, 40, 40, 40, 40, 40]);

  const path = `${base}/user/${operator.id}/summary`;
  expect(await api.get(path)).toMatchObject({
    own: { people: 1, logs: 7, flaggedLogs: 1, cost: 387.5, efficiency: expect.closeTo(80) },
    others: { people: 1, logs: 7, flaggedLogs: 0, cost: 350, efficiency: 100 },
    place: 2,
    efficiencies: [100, expect.closeTo(80)],
  });
  expect(await supervisor.api.get(path)).toMatchObject({ others: { people: 0, logs: 0 }, place: 1 });
});
