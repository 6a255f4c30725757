import { beforeEach, expect, test } from 'vitest';
import { createStaffedCompany } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const server = await startServer();

// In the business's zone it is still the evening of 30 June.
beforeEach(() => server.clock.set('2024-07-01T01:00:00Z'));

async function setUp() {
  const company = await createStaffedCompany(server.origin);
  const path = `${company.base}/oil-change`;
  const fields = { vehicleId: company.vehicle.id, changedOn: '2024-06-01', mileage: 1000, oilType: '15W-40' };
  return {
    ...company,
    path,
    fields,
    change: (given = {}) => company.api.post(path, { ...fields, ...given }),
  };
}

test('the next change falls due by the mileage of the fuel logs, and a voided log no longer counts', async () => {
  const { api, base, path, change, addFill, vehicle } = await setUp();
  const last = await change({ intervalDistance: 1000, intervalMonths: 6 });
  expect(last).toMatchObject({ status: 'ok', nextOn: '2024-12-01', nextMileage: 2000 });

  const driveTo = (mileage: number, day: number) =>
    addFill(vehicle, mileage, 40, { occurredAt: `2024-06-${day}T12:00:00Z` });
  await driveTo(1500, 10);
  expect(await api.get(`${path}/schedule`)).toEqual([
    {
      meter: 'distance',
      meterUnit: null,
      vehicleId: vehicle.id,
      vehicleLabel: vehicle.plateNumber,
      oilChangeId: last.id,
      oilType: '15W-40',
      intervalDistance: 1000,
      intervalMonths: 6,
      status: 'ok',
      nextOn: '2024-12-01',
      nextMileage: 2000,
      daysLeft: 154,
      distanceLeft: 500,
    },
  ]);
  await driveTo(1900, 15);
  expect(await api.get(`${path}/schedule`)).toMatchObject([{ status: 'due', distanceLeft: 100 }]);
  const log = await driveTo(2300, 20);
  expect(await api.get(`${path}/schedule`)).toMatchObject([{ status: 'overdue', distanceLeft: -300 }]);
  await api.post(`${base}/vehicle/fuel-log/${log.id}/review`, { status: 'void', reason: 'Wrong vehicle' });
  expect((await api.get(`${path}/${last.id}`)).status).toBe('due');
});

test('it falls due by months on the business’s own day', async () => {
  const { api, path, change } = await setUp();
  await change({ changedOn: '2024-03-31', intervalDistance: 5000, intervalMonths: 3 });
  expect(await api.get(`${path}/schedule`)).toMatchObject([
    { status: 'due', nextOn: '2024-06-30', daysLeft: 0, distanceLeft: null },
  ]);
  server.clock.set('2024-07-01T05:00:01Z');
  expect(await api.get(`${path}/schedule`)).toMatchObject([{ status: 'overdue', daysLeft: -1 }]);
});

test('only the last change by date counts, whenever it was entered', async () => {
  const { api, path, change } = await setUp();
  const last = await change({ intervalMonths: 6 });
  const earlier = await change({ changedOn: '2023-01-01', mileage: 100, intervalMonths: 6 });
  expect(earlier).toMatchObject({ status: null, nextOn: null });
  await api.delete(`${path}/${last.id}`);
  expect(await api.get(`${path}/${earlier.id}`)).toMatchObject({ status: 'overdue', nextOn: '2023-07-01' });
});

test('the schedule puts the most urgent first, and keeps to scope, filters and unarchived vehicles', async () => {
  const { api, base, path, change, addVehicle, vehicle, otherVehicle, fleet, supervisor } = await setUp();
  const [late, unplanned] = [await addVehicle(), await addVehicle()];
  await change({ vehicleId: unplanned.id });
  await change({ intervalMonths: 1 });
  await change({ vehicleId: otherVehicle.id, changedOn: '2024-05-01', intervalMonths: 1 });
  await change({ vehicleId: late.id, changedOn: '2024-01-01', intervalMonths: 1 });

  const listed = async (query = '', client = api) =>
    (await client.get(`${path}/schedule?${query}`)).map(({ vehicleId }: { vehicleId: string }) => vehicleId);
  expect(await listed()).toEqual([late.id, otherVehicle.id, vehicle.id, unplanned.id]);
  expect(await listed('status=overdue')).toEqual([late.id, otherVehicle.id]);
  expect(await listed(`fleetId=${fleet.id}`)).toEqual([vehicle.id]);
  expect(await listed('', supervisor.api)).toEqual([vehicle.id]);
  expect(await listed(`vehicleId=${late.id}`, supervisor.api)).toEqual([]);
  await api.delete(`${base}/vehicle/${late.id}`);
  expect(await listed('status=overdue&status=due')).toEqual([otherVehicle.id, vehicle.id]);
});

test('a change cannot be dated in the future', async () => {
  const { api, path, fields } = await setUp();
  expect(await api.refusal('POST', path, { ...fields, changedOn: '2024-07-02' })).toEqual([
    400,
    'dateAhead',
    'changedOn',
  ]);
});

test('a reading on a tire counts as one on a log does, until a later day says otherwise', async () => {
  const { api, base, path, change, addFill, vehicle } = await setUp();
  await change({ intervalDistance: 1000 });
  await addFill(vehicle, 1200, 40, { occurredAt: '2024-06-05T12:00:00Z' });
  const left = async () => (await api.get(`${path}/schedule`))[0].distanceLeft;
  const fit = (position: string, fittedOn: string, fittedMileage: number) =>
    api.post(`${base}/tire`, { vehicleId: vehicle.id, brand: 'Kumho', position, fittedOn, fittedMileage });

  const tire = await fit('1', '2024-06-10', 1950);
  expect(await api.get(`${path}/schedule`)).toMatchObject([{ status: 'due', distanceLeft: 50 }]);
  await api.put(`${base}/tire/${tire.id}`, { removedOn: '2024-06-12', removedMileage: 2100 });
  expect(await left()).toBe(-100);
  await fit('2', '2024-06-14', 22_000);
  await addFill(vehicle, 2300, 40, { occurredAt: '2024-06-15T12:00:00Z' });
  expect(await left()).toBe(-300);

  const fitted = await fit('3', '2024-06-16', 2400);
  await change({ changedOn: '2024-06-20', mileage: 2900, intervalDistance: 1000 });
  expect(await left()).toBe(1000);
  expect((await api.get(`${base}/tire/${fitted.id}`)).distance).toBe(500);
});
