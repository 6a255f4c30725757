import { expect, test } from 'vitest';
import { resolveDay } from '@/domain/calendar';
import { createStaffedCompany } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const { origin, clock } = await startServer();
// In Guayaquil it is still the evening of 31 March.
clock.set('2031-04-01T02:00:00Z');
const company = await createStaffedCompany(origin, { business: { timeZone: 'America/Guayaquil' } });
const { api, base, fleet, vehicle, otherVehicle, supervisor, operator } = company;
const logs = `${base}/vehicle/fuel-log`;
await api.put(`${base}/vehicle/${vehicle.id}`, { brand: 'Hino' });
const moved = await company.addVehicle({ brand: 'hyundai', fleetId: fleet.id });
const fills = [
  await company.addFill(vehicle, 1000, 10, { occurredAt: '2031-03-01T04:59:00Z' }),
  await company.addFill(
    vehicle,
    1400,
    20,
    { occurredAt: '2031-03-01T05:00:00Z', station: 'Norte' },
    operator,
  ),
  await company.addFill(otherVehicle, 500, 30, { occurredAt: '2031-03-31T04:00:00Z' }),
  await company.addFill(moved, 700, 40, { occurredAt: '2031-04-01T01:00:00Z' }),
];
// Its log stays with the supervisor's fleet, and the vehicle leaves their scope.
await api.put(`${base}/vehicle/${moved.id}`, { fleetId: null });

const amounts = async (query: string, client = api) =>
  (await client.get(`${logs}?${query}${query.includes('sort') ? '' : '&sort=fuelAmount'}`)).map(
    (log) => log.fuelAmount,
  );

test.each([
  ['today-30d', '2031-03-01'],
  ['today+2w', '2031-04-14'],
  ['today 1m', '2031-04-30'],
  ['monthEnd-1m', '2031-02-28'],
  ['monthEnd+11m', '2032-02-29'],
  ['monthStart-1d', '2031-02-28'],
  ['yearStart-1y', '2030-01-01'],
  ['yearEnd', '2031-12-31'],
])('on 31 March 2031, %s is %s', (text, day) => expect(resolveDay(text, '2031-03-31')).toBe(day));

test.each([
  ['occurredAt=today', [40]],
  ['occurredAt_ne=today', [10, 20, 30]],
  ['occurredAt_gte=today-30d&occurredAt_lte=today-1d', [20, 30]],
  ['occurredAt_lte=2031-02-28', [10]],
  ['localDate_lte=monthEnd-1m', [10]],
  ['startDate=monthStart&endDate=monthEnd', [20, 30, 40]],
  ['station_ne=Norte', [10, 30, 40]],
  ['station_null=false', [20]],
  [`vehicleId_ne=${vehicle.id}`, [30, 40]],
  ['fleetId_null=true', [30]],
  ['vehicleId.brand=Hino', [10, 20]],
  ['vehicleId.brand_gte=hj&vehicleId.brand_lte=I', [40]],
  ['vehicleId.brand_contains=YOT', [30]],
  [`vehicleId.operatorIds=${operator.id}`, [10, 20]],
  ['responsibleId.role=3', [20]],
  [`fleetId.fleetNumber_ne=${fleet.fleetNumber}`, [30]],
])('%s picks the same logs for the list, its count, its totals and its export', async (query, expected) => {
  expect(await amounts(query)).toEqual(expected);
  const { body } = await api.send('GET', `${logs}?${query}&withTotals=true`);
  expect(body.total).toBe(expected.length);
  expect(body.totals.cost).toBe(1.25 * expected.reduce((sum, amount) => sum + amount));
  const sheet = await api.send('GET', `${base}/export/fuel-logs?format=csv&${query}`);
  expect(sheet.bytes.toString().trim().split('\n')).toHaveLength(1 + expected.length);
});

test('a list sorts through a reference', async () => {
  expect((await amounts('sort=-vehicleId.brand')).slice(0, 2)).toEqual([30, 40]);
});

test('a filter tells nothing of a row outside the scope', async () => {
  expect(await amounts('', supervisor.api)).toEqual([10, 20, 40]);
  for (const query of ['brand=hyundai', 'brand_ne=Hino', 'brand_contains=hyu', 'brand_null=true'])
    expect(await amounts(`vehicleId.${query}`, supervisor.api), query).toEqual([]);
  for (const sort of ['vehicleId.brand', '-vehicleId.brand'])
    expect((await amounts(`sort=${sort}`, supervisor.api)).at(-1)).toBe(fills[3].fuelAmount);
});

test('a filter on a field that the caller may not read is refused', async () => {
  for (const [query, field] of [
    ['responsibleId.email_contains=a', 'responsibleId.email'],
    ['responsibleId.username_null=true', 'responsibleId.username'],
    ['sort=responsibleId.email', 'responsibleId.email'],
  ])
    expect(await supervisor.api.refusal('GET', `${logs}?${query}`)).toEqual([403, 'forbidden', field]);
  expect(await supervisor.api.refusal('GET', `${base}/user?email_ne=a`)).toEqual([403, 'forbidden', 'email']);
  expect((await operator.api.send('GET', `${logs}?responsibleId.name=a`)).status).toBe(403);
});

test('a day that is none is refused by name', async () => {
  for (const name of ['startDate', 'localDate_gte', 'occurredAt_lte'])
    for (const day of ['tomorrow', '2031-02-30', 'today-1000d'])
      expect(await api.refusal('GET', `${logs}?${name}=${day}`)).toEqual([400, 'invalidDate', name]);
  expect(await api.refusal('GET', `${logs}?startDate=today&endDate=today-1d`)).toEqual([
    400,
    'startAfterEnd',
    'startDate',
  ]);
});
