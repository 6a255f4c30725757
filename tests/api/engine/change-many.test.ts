import { expect, test } from 'vitest';
import { LIMITS } from '@/domain/limits';
import { createStaffedCompany } from '@tests/support/company';
import { dailyFills, sendImport } from '@tests/support/imports';
import { startServer } from '@tests/support/server';

const server = await startServer();
const reason = 'As invoiced';
const on = (day: string) => ({ occurredAt: `2024-${day}T15:00:00Z` });
const problems = ({ refused }) => refused.map(({ id, problem }) => [id, problem.code]);

async function createOffice() {
  const company = await createStaffedCompany(server.origin, { business: { taxRate: 25 } });
  const { api, base } = company;
  const count = (resource: string, values: object, query = '', by = api) =>
    by.post(`${base}/change/${resource}/count?${query}`, { values });
  const run = (resource: string, values: object, { rows }, by = api) =>
    by.post(`${base}/change/${resource}`, { values, rows });
  return {
    ...company,
    count,
    run,
    change: async (resource: string, values: object, query = '') =>
      run(resource, values, await count(resource, values, query)),
    log: ({ id }) => api.get(`${base}/vehicle/fuel-log/${id}`),
  };
}

test('a count stores nothing, and the change then reaches only the rows that it named, as they were', async () => {
  const { api, base, addVehicle, count, run } = await createOffice();
  const hino = (fields = {}) => addVehicle({ brand: 'Hino', ...fields });
  const [first, edited] = [await hino(), await hino(), await hino({ fuelTankCapacity: 80 })];
  const values = { fuelTankCapacity: 80 };
  const capacities = async () =>
    (await api.get(`${base}/vehicle?brand=Hino&sort=createdAt`)).map((row) => row.fuelTankCapacity);

  const counted = await count('vehicles', values, 'brand=Hino');
  expect(counted).toMatchObject({ changed: 2, unchanged: 1, refused: [] });
  expect(counted.samples[0].changes).toEqual([{ field: 'fuelTankCapacity', from: 60, to: 80 }]);
  expect(await capacities()).toEqual([60, 60, 80]);

  await hino();
  await api.put(`${base}/vehicle/${edited.id}`, { fuelTankCapacity: 70 });
  const result = await run('vehicles', values, counted);
  expect([result.changed, problems(result)]).toEqual([1, [[edited.id, 'stale']]]);
  expect(await capacities()).toEqual([80, 70, 80, 60]);
  expect((await api.get(`${base}/vehicle/${first.id}/history`))[0].changes).toEqual(
    counted.samples[0].changes,
  );
  // Sent again, as after a lost answer.
  expect(await run('vehicles', values, counted)).toMatchObject({ changed: 0, unchanged: 1 });
});

test('rows that cannot change are named with why, the rest change, and no flag is accepted', async () => {
  const { api, base, vehicle, addFill, count, run, log } = await createOffice();
  const closed = await addFill(vehicle, 1000, 40, on('05-03'));
  const flagged = await addFill(vehicle, 1400, 90, on('06-03'));
  await api.post(`${base}/period`, { month: '2024-05' });
  expect(flagged.flags).toContain('overCapacity');
  const values = { paymentType: 'card', reason };

  const counted = await count('fuel-logs', values);
  expect([counted.changed, problems(counted)]).toEqual([1, [[closed.id, 'periodClosed']]]);
  const everything = { rows: [closed, flagged].map(({ id, version }) => ({ id, version })) };
  expect(await run('fuel-logs', values, everything)).toMatchObject({ changed: 1 });
  expect(await log(closed)).toMatchObject({ paymentType: 'cash' });
  expect(await log(flagged)).toMatchObject({ paymentType: 'card', status: 'flagged', flags: flagged.flags });
  expect((await api.get(`${base}/vehicle/fuel-log/${flagged.id}/history`))[0].reason).toBe(reason);
});

test('a check that compares logs refuses its own row, and leaves the sums right', async () => {
  const { api, base, vehicle, otherVehicle, addFill, change } = await createOffice();
  await addFill(vehicle, 1000, 40, on('05-03'));
  const behind = await addFill(otherVehicle, 500, 40, on('05-10'));
  await addFill(otherVehicle, 1500, 30, on('05-20'));
  const query = `vehicleId=${otherVehicle.id}`;
  const counted = await api.post(`${base}/change/fuel-logs/count?${query}`, {
    values: { vehicleId: vehicle.id, reason },
  });
  expect(problems(counted)).toEqual([[behind.id, 'mileageBelowPrevious']]);
  await change('fuel-logs', { vehicleId: vehicle.id, reason }, query);
  const moved = await api.get(`${base}/vehicle/fuel-log?vehicleId=${vehicle.id}`);
  expect(moved.map(({ fuelAmount, distance }) => [fuelAmount, distance])).toEqual([
    [30, 500],
    [40, null],
  ]);
});

test('a worked-out figure and its tax follow, and figures that would disagree are refused', async () => {
  const { vehicle, addFill, count, change, log } = await createOffice();
  const worked = await addFill(vehicle, 1000, 40, { ...on('05-03'), workedOut: 'totalExpense', tax: 10 });
  const typed = await addFill(vehicle, 1400, 40, { ...on('05-10'), tax: 3 });
  const values = { fuelCost: 2, reason };

  const counted = await count('fuel-logs', values);
  expect(problems(counted)).toEqual([[typed.id, 'figuresDisagree']]);
  expect([...counted.samples, ...counted.refused].map(({ belongsTo }) => belongsTo)).toEqual([
    vehicle.plateNumber,
    vehicle.plateNumber,
  ]);
  await change('fuel-logs', values);
  expect(await log(worked)).toMatchObject({ fuelAmount: 40, fuelCost: 2, totalExpense: 80, tax: 16 });
  expect(await log(typed)).toMatchObject({ fuelCost: 1.25, totalExpense: 50 });

  await change('fuel-logs', { ...values, workedOut: 'fuelAmount' }, `id=${typed.id}`);
  expect(await log(typed)).toMatchObject({ fuelAmount: 25, fuelCost: 2, totalExpense: 50, tax: 3 });
});

test('a supervisor reaches only their own fleets’ rows, and the fields that they may write', async () => {
  const { base, supervisor, vehicle, otherVehicle, addFill, count, run, log } = await createOffice();
  const [own, other] = [await addFill(vehicle, 1000), await addFill(otherVehicle, 1000)];
  const values = { station: 'Norte', reason };
  expect((await count('fuel-logs', values, '', supervisor.api)).rows).toEqual([
    { id: own.id, version: own.version },
  ]);
  const result = await run(
    'fuel-logs',
    values,
    { rows: [{ id: other.id, version: other.version }] },
    supervisor.api,
  );
  expect(result.refused).toEqual([{ id: other.id, label: '', problem: { code: 'notFound' } }]);
  expect((await log(other)).station).toBeNull();
  expect(
    await supervisor.api.refusal('POST', `${base}/change/vehicles/count`, { values: { brand: 'X' } }),
  ).toEqual([400, 'notForManyRows', 'brand']);
});

test('a custom field changes, and the row’s other custom values stay', async () => {
  const { api, base, vehicle, change } = await createOffice();
  for (const key of ['centre', 'colour'])
    await api.post(`${base}/custom-field`, { resource: 'vehicles', key, label: key, kind: 'text' });
  await api.put(`${base}/vehicle/${vehicle.id}`, { custom: { colour: 'red' } });
  expect(await change('vehicles', { 'custom.centre': 'North' })).toMatchObject({ changed: 2 });
  expect(await change('vehicles', { custom: { centre: 'North' } })).toMatchObject({ changed: 0 });
  expect((await api.get(`${base}/vehicle/${vehicle.id}`)).custom).toEqual({ centre: 'North', colour: 'red' });
});

const office = await createOffice();

test.each([
  ['fuel-logs', { station: 'Norte' }, 'required', 'reason'],
  ['fuel-logs', { reason }, 'required', 'values'],
  ['fuel-logs', { status: 'accepted', reason }, 'notForManyRows', 'status'],
  ['fuel-logs', { overrideReason: 'Fine', reason }, 'notForManyRows', 'overrideReason'],
  ['fuel-logs', { fuelAmount: 'ten', reason }, 'notANumber', 'fuelAmount'],
  ['vehicles', { plateNumber: 'AAA-1' }, 'notForManyRows', 'plateNumber'],
  ['vehicles', { wheels: 4 }, 'unknownField', 'wheels'],
  ['users', { password: 'correct horse 10' }, 'notForManyRows', 'password'],
])('%s refuse %j at once', async (resource, values, code, field) => {
  const { api, base } = office;
  expect(await api.refusal('POST', `${base}/change/${resource}/count`, { values })).toEqual([
    400,
    code,
    field,
  ]);
  expect(await api.refusal('POST', `${base}/change/${resource}`, { values, rows: [] })).toEqual([
    400,
    code,
    field,
  ]);
});

test('a filter that holds more than the limit is refused', async () => {
  const { api, base, vehicle, otherVehicle } = office;
  const plates = [vehicle, otherVehicle, await office.addVehicle()].map(({ plateNumber }) => plateNumber);
  await sendImport(office, dailyFills(plates, Math.ceil((LIMITS.changedRows + 1) / 3)));
  const refusal = await api.refusal('POST', `${base}/change/fuel-logs/count`, {
    values: { notes: 'x', reason },
  });
  expect(refusal.slice(0, 2)).toEqual([400, 'tooManyToChange']);
});
