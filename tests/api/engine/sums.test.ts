import { expect, test } from 'vitest';
import { createStaffedCompany } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const { origin, clock } = await startServer();
clock.set('2031-04-15T17:00:00Z');
const company = await createStaffedCompany(origin, { business: { volumeUnit: 'l' } });
const { api, base, fleet, vehicle, otherVehicle, supervisor, operator } = company;
const [logs, sums] = [`${base}/vehicle/fuel-log`, `${base}/sums/fuel-logs`];
await api.post(`${base}/custom-field`, {
  resource: 'fuel-logs',
  key: 'tolls',
  label: 'Tolls',
  kind: 'number',
});
await api.put(`${base}/vehicle/${vehicle.id}`, { brand: 'Hino', fuelType: 'diesel' });
const van = await company.addVehicle({ brand: 'BYD', fuelType: 'electric', fleetId: fleet.id });
const on = (day: string, fields = {}) => ({ occurredAt: `2031-${day}T15:00:00Z`, ...fields });
await company.addFill(vehicle, 1000, 10, on('02-10', { station: 'Norte', custom: { tolls: 1.25 } }));
await company.addFill(vehicle, 1200, 20, on('03-10', { custom: { tolls: 2 } }), operator);
await company.addFill(vehicle, 1300, 4, on('04-01', { fuelType: 'adblue' }));
await company.addFill(van, 500, 35, on('04-02', { fuelType: 'electric', station: 'Norte' }));
await company.addFill(otherVehicle, 700, 40, on('04-03'));
const mistake = await company.addFill(otherVehicle, 900, 30, on('04-04'));
await api.post(`${logs}/${mistake.id}/review`, { status: 'void', reason: 'Twice' });

test('a total has a line for each unit, and keeps AdBlue apart from fuel', async () => {
  const lines = [
    { value: 70, dimension: 'volume' },
    { value: 4, dimension: 'volume', additive: true },
    { value: 35, dimension: 'energy' },
  ];
  // From the roll-ups, and from the logs.
  expect(await api.get(`${sums}?sum=fuelAmount`)).toEqual({ fuelAmount: lines });
  expect(await api.get(`${sums}?sum=fuelAmount&sum=custom.tolls`)).toEqual({
    fuelAmount: lines,
    'custom.tolls': [{ value: 3.25, dimension: 'plain' }],
  });

  for (const [fuelType, fuelAmount] of [
    ['diesel', 10],
    ['regular', 5],
    ['cng', 7],
  ])
    await api.post(`${base}/charge`, { ...on('01-05'), fuelType, fuelAmount, total: 10.1 });
  expect(await api.get(`${base}/sums/charges?sum=fuelAmount&sum=total`)).toEqual({
    fuelAmount: [
      { value: 15, dimension: 'volume' },
      { value: 7, dimension: 'mass' },
    ],
    total: [{ value: 30.3, dimension: 'money' }],
  });
});

test('prices, readings, rates and the fields of other rows have no total', async () => {
  for (const name of ['fuelCost', 'mileage', 'economy', 'fuelGaugeFinal', 'station', 'vehicleId.year'])
    expect(await api.refusal('GET', `${sums}?sum=${name}`), name).toEqual([400, 'invalid', 'sum']);
  expect(await api.refusal('GET', `${sums}?sum=nothing`)).toEqual([400, 'unknownField', 'nothing']);
});

test.each([
  ['', 5],
  ['totalExpense_gte=0.001&fuelAmount_lte=20', 3],
  ['startDate=monthStart-1m&endDate=today-14d', 2],
  ['occurredAt_gte=monthStart', 3],
  [`vehicleId_ne=${vehicle.id}`, 2],
  ['fleetId_null=true', 1],
  ['vehicleId.brand=Hino', 3],
  ['vehicleId.brand=Nothing', 0],
  [`vehicleId.brand_ne=Hino&vehicleId=${van.id}&vehicleId=${vehicle.id}`, 1],
  ['vehicleId.fleetId_null=false&q=norte', 2],
  ['vehicleId.brand_ne=Hino&status=void&status=ok&status=flagged', 3],
  ['station_contains=nor', 2],
  ['custom.tolls_gte=2', 1],
  ['flags_ne=noSuchFlag&sort=flags', 5],
  [`createdBy=${operator.id}&sort=billImage`, 1],
])('the count, the totals and the export agree with the rows of "%s"', async (filter, count) => {
  for (const client of [api, supervisor.api]) {
    const { body } = await client.send('GET', `${logs}?${filter}&withTotals=true`);
    if (client === api) expect(body.data).toHaveLength(count);
    expect(body.total).toBe(body.data.length);
    const counted = body.data.filter(({ status }) => status !== 'void');
    const columns = await client.get(`${sums}?${filter}&sum=totalExpense&sum=distance`);
    const added = (name: string) => counted.reduce((sum, log) => sum + log[name], 0);
    expect(columns.totalExpense[0]?.value ?? 0).toBeCloseTo(added('totalExpense'), 3);
    expect(columns.distance[0]?.value ?? 0).toBeCloseTo(added('distance'), 3);
    expect(body.totals.cost).toBeCloseTo(added('totalExpense'), 3);
    const { bytes } = await client.send('GET', `${base}/export/fuel-logs?${filter}&format=csv`);
    expect(Buffer.from(bytes).toString().trim().split('\n')).toHaveLength(body.total + 1);
  }
});

test('a flag is matched whole', async () => {
  const [flag] = (await api.get(`${logs}?flags_null=false`)).flatMap(({ flags }) => flags);
  const having = (await api.get(logs)).filter(({ flags }) => flags.includes(flag));
  expect(await api.get(`${logs}?flags=${flag}`)).toEqual(having);
  expect(await api.get(`${logs}?flags=${flag.slice(1)}`)).toEqual([]);
  // A flag's details can name a log that the caller may not read.
  expect(await api.refusal('GET', `${logs}?flagDetails_contains=2031`)).toEqual([
    400,
    'unknownField',
    'flagDetails_contains',
  ]);
});

test('of a vehicle that has left their fleet, a supervisor can ask the plate and nothing else', async () => {
  await api.put(`${base}/vehicle/${van.id}`, { fleetId: null });
  const named = `${base}/vehicle?justBasicInfo=true&namedIn=fuel-logs.vehicleId`;
  expect(await supervisor.api.get(`${named}&q=${van.plateNumber}`)).toHaveLength(1);
  expect(await supervisor.api.get(`${named}&q=BYD`)).toEqual([]);
  expect(await supervisor.api.refusal('GET', `${named}&brand=BYD`)).toEqual([403, 'forbidden', 'brand']);
  expect(await supervisor.api.refusal('GET', `${named}&sort=year`)).toEqual([403, 'forbidden', 'sort']);
  expect(await supervisor.api.get(`${sums}?sum=totalExpense&vehicleId.brand=BYD`)).toEqual({
    totalExpense: [],
  });
});

test('a period that is left blank groups all the logs by a custom field', async () => {
  const pivot = (query = '') => api.get(`${base}/report/pivot?groupBy=custom.tolls${query}`);
  expect(await pivot('&startDate=&endDate=')).toEqual(await pivot());
});

test('with their modules off, logs and charges have no list of names, since nothing picks them', async () => {
  await api.put(`${base}/user/${supervisor.id}`, { modules: { fuel: false, statements: false } });
  for (const path of [`${logs}?userId=${operator.id}&`, `${logs}?lacks=custom.tolls&`, `${base}/charge?`])
    expect(await supervisor.api.refusal('GET', `${path}justBasicInfo=true`)).toEqual([403, 'forbidden']);
});
