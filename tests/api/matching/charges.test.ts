import { expect, test } from 'vitest';
import { createStaffedCompany, PASSWORD } from '@tests/support/company';
import { pdf } from '@tests/support/photos';
import { startServer } from '@tests/support/server';
import { booksOf, IN_UTC, march } from './books';

const server = await startServer();
const open = async () => booksOf(await createStaffedCompany(server.origin, IN_UTC));

test('keeps only the last six digits of a card, in its history and its refusals too', async () => {
  const { api, base } = await open();
  const card = await api.post(`${base}/card`, { number: '7083 0512 3456 7890' });
  await api.put(`${base}/card/${card.id}`, { number: '7083051299887766' });
  const again = await api.send('POST', `${base}/card`, { number: '7083-0512-0088-7766' });
  expect([card.number, again.status]).toEqual(['567890', 409]);
  expect(await api.refusal('POST', `${base}/card`, { number: 'none' })).toEqual([
    400,
    'cardNeedsDigits',
    'number',
  ]);
  const file = new File(['Card number,Provider\n7083051211112222,WEX'], 'cards.csv');
  const preview = await api.send('POST', `${base}/import/cards`, { file, dryRun: true });
  const stored = await Promise.all(
    (['cards', 'auditEntries'] as const).map((table) => server.db.selectFrom(table).selectAll().execute()),
  );
  expect(preview.data).toMatchObject({ imported: 1 });
  expect(JSON.stringify([stored, again.body, preview.body])).not.toMatch(/7083[ -]?0512/);
});

test('a typed charge is billed its total, and only a refund is negative', async () => {
  const { api, base, vehicle, ...books } = await open();
  const charge = await books.charge(vehicle, 3);
  expect(charge).toMatchObject({
    kind: 'fuel',
    billed: 50,
    state: 'unlogged',
    source: 'entry',
    localDate: '2024-03-03',
  });
  expect(await api.put(`${base}/charge/${charge.id}`, { total: 60 })).toMatchObject({
    billed: 60,
    moneyAtStake: 60,
  });
  expect(await api.put(`${base}/charge/${charge.id}`, { kind: 'other' })).toMatchObject({ state: 'settled' });
  const refusal = (kind: string, total: number) =>
    api.refusal('POST', `${base}/charge`, { occurredAt: march(3), kind, total });
  expect(await refusal('refund', 5)).toEqual([400, 'refundIsNegative', 'total']);
  expect(await refusal('fuel', -5)).toEqual([400, 'onlyRefundsAreNegative', 'total']);
});

test('a charge with no vehicle follows its card’s, until a log bears it out', async () => {
  const { api, base, vehicle, otherVehicle, ...books } = await open();
  const { id: cardId } = await api.post(`${base}/card`, { number: '123456' });
  const log = await books.log(vehicle, 3, { totalExpense: 50.2 });
  const charges = [await books.charge(null, 3, { cardId }), await books.charge(null, 20, { cardId })];
  const vehiclesOnceGiven = async ({ id }: { id: string }) => {
    await api.put(`${base}/card/${cardId}`, { vehicleId: id });
    return (await Promise.all(charges.map(books.chargeNow))).map(({ vehicleId }) => vehicleId);
  };
  expect(await vehiclesOnceGiven(otherVehicle)).toEqual([otherVehicle.id, otherVehicle.id]);
  expect(await vehiclesOnceGiven(vehicle)).toEqual([vehicle.id, vehicle.id]);
  expect(await books.logNow(log)).toMatchObject({ billing: 'matched' });
  expect(await vehiclesOnceGiven(otherVehicle)).toEqual([vehicle.id, otherVehicle.id]);
  expect((await books.charge(null, 9, { cardId })).vehicleId).toBe(otherVehicle.id);
});

test('an unknown plate waits for its vehicle to be added or named, and the name is remembered', async () => {
  const { vehicle, otherVehicle, fleet, ...books } = await open();
  const waiting = (plateNumber: string, day: number) => books.charge(null, day, { plateNumber });
  const [unit, sameUnit, hired] = [
    await waiting('Unit 22', 3),
    await waiting('unit22', 9),
    await waiting('XY-1', 3),
  ];
  expect(unit.vehicleId).toBeNull();
  const added = await books.addVehicle({ plateNumber: 'XY 1' });
  expect((await books.chargeNow(hired)).vehicleId).toBe(added.id);

  await books.decide(unit, 'vehicle', { vehicleId: otherVehicle.id });
  await books.decide(unit, 'vehicle', { vehicleId: vehicle.id });
  for (const charge of [await books.chargeNow(sameUnit), await waiting('UNIT 22', 40)])
    expect(charge).toMatchObject({ vehicleId: vehicle.id, fleetId: fleet.id });
});

test('a supervisor reaches only their fleets’ charges, cards, files and sums', async () => {
  const { api, base, vehicle, otherVehicle, supervisor, operator, ...books } = await open();
  const own = await books.charge(vehicle, 3, { invoiceFile: pdf() });
  const other = await books.charge(otherVehicle, 3, { invoiceFile: pdf(), total: 70 });
  await books.charge(null, 3, { total: 11 });
  await api.post(`${base}/card`, { number: '1', vehicleId: otherVehicle.id });
  expect(await supervisor.api.get(`${base}/charge`)).toMatchObject([{ id: own.id }]);
  expect(await supervisor.api.get(`${base}/card`)).toEqual([]);
  expect((await supervisor.api.get(`${base}/report/reconciliation`)).billed).toBe(50);
  const opens = async ({ api: client }: typeof operator, path: string) =>
    (await client.send('GET', path)).status === 200;
  expect([
    await opens(supervisor, own.invoiceFile),
    await opens(supervisor, other.invoiceFile),
    await opens(operator, own.invoiceFile),
  ]).toEqual([true, false, false]);
  expect(
    await supervisor.api.refusal('POST', `${base}/charge/${other.id}/settle`, { reason: 'Mine' }),
  ).toEqual([404, 'notFound']);
  expect(await supervisor.api.post(`${base}/charge/log`, {})).toEqual({ made: 1, skipped: 0 });

  await api.put(`${base}/vehicle/${otherVehicle.id}`, { fleetId: books.fleet.id });
  expect(await supervisor.api.get(`${base}/charge`)).toHaveLength(2);
});

test('charges follow the working hours and the time zone, and one with no time keeps its day', async () => {
  const { api, base, vehicle, ...books } = await open();
  const charges = [
    await books.charge(vehicle, 4, { occurredAt: march(4, 23) }),
    await books.charge(vehicle, 4, { occurredAt: march(4, 23), dateOnly: true }),
    await books.charge(vehicle, 4, { occurredAt: march(4, 23), kind: 'fee' }),
  ];
  const after = async (settings: object) => {
    await api.put(base, settings);
    return (await Promise.all(charges.map(books.chargeNow))).map(
      ({ localDate, outsideHours }) => `${localDate.slice(-2)} ${outsideHours}`,
    );
  };
  expect(await after({ workingDays: ['mon', 'tue'], workStart: '07:00', workEnd: '19:00' })).toEqual([
    '04 true',
    '04 false',
    '04 false',
  ]);
  expect(await after({ timeZone: 'Asia/Tokyo' })).toEqual(['05 false', '04 false', '05 false']);
  expect(await after({ workingDays: ['fri'] })).toEqual(['05 true', '04 true', '05 false']);
  expect(await after({ disabledFlags: ['outsideHours'] })).toEqual(['05 false', '04 false', '05 false']);
});

test('explains a bill to the cent, by period and by fleet', async () => {
  const { vehicle, otherVehicle, fleet, ...books } = await open();
  await books.log(vehicle, 3, { totalExpense: 50.3 });
  await books.log(vehicle, 10);
  await books.charge(vehicle, 3, { billed: 47.1 });
  await books.charge(vehicle, 10, { fuelAmount: 30, total: 37.5 });
  await books.charge(otherVehicle, 20, { total: 0.1 });
  await books.decide(await books.charge(vehicle, 25, { total: 0.2 }), 'settle', {
    reason: 'A test of the pump',
  });
  for (const [kind, total] of [
    ['other', 8],
    ['refund', -0.53],
    ['fee', 2],
  ] as const)
    await books.charge(null, 35, { kind, total });
  const one = (total: number) => ({ count: 1, total });
  expect(await books.report()).toEqual({
    ...{ billed: 94.37, matched: one(50), differs: one(37.5), unlogged: one(0.1), settled: one(0.2) },
    ...{ other: one(8), refunds: one(-0.53), fees: one(2), adjustments: -2.9 },
    ...{ difference: 12.8, uncharged: { count: 0, total: 0 } },
  });
  expect((await books.report('startDate=2024-03-10&endDate=2024-03-20')).billed).toBe(37.6);
  expect((await books.report(`fleetId=${fleet.id}`)).billed).toBe(84.8);
});

test('a statement covers its vehicles until five days before its end, and undoing it leaves every log as it was', async () => {
  const { api, base, vehicle, otherVehicle, ...books } = await open();
  const cash = { paymentType: 'cash' };
  for (const [day, fields] of [
    [1],
    [5, { fuelAmount: 44, totalExpense: 55 }],
    [12],
    [15, cash],
    [28],
  ] as const)
    await books.log(vehicle, day, { mileage: 1000 + day * 10, ...fields });
  await books.log(otherVehicle, 13);
  const logs = () => api.get(`${base}/vehicle/fuel-log?sort=occurredAt`);
  const billings = async () => (await logs()).map(({ billing }: never) => billing);
  const before = await logs();
  const statementOf = (days: number[]) =>
    books.statement(days.map((day) => [vehicle.plateNumber, march(day), 40, 50]));

  const first = await statementOf([1, 5, 31]);
  expect(await billings()).toEqual(['matched', 'differs', 'uncharged', null, null, null]);
  expect((await logs())[2]).toMatchObject({
    flags: expect.arrayContaining(['notBilled']),
    status: 'flagged',
    chargeId: null,
  });
  const next = await statementOf([33, 60]);
  expect(await billings()).toEqual(['matched', 'differs', 'uncharged', null, null, 'uncharged']);
  expect(await books.report(`importId=${first.id}`)).toMatchObject({
    billed: 150,
    uncharged: { count: 2, total: 100 },
  });
  expect(await books.report(`importId=${next.id}`)).toMatchObject({ billed: 100, uncharged: { count: 0 } });

  await books.undo(first);
  await books.undo(next);
  expect(await logs()).toEqual(before);
});

test('deleting the business takes its cards, charges and statements', async () => {
  const { api, base, business, vehicle, ...books } = await open();
  await books.log(vehicle, 1);
  await books.statement([
    [vehicle.plateNumber, march(1), 40, 50],
    ['ZZ-99', march(9), 40, 50],
  ]);
  await books.decide((await api.get(`${base}/charge`))[0], 'vehicle', { vehicleId: vehicle.id });
  await api.delete(base, { currentPassword: PASSWORD });
  for (const table of ['cards', 'charges', 'statements', 'statementVehicles', 'namedPlates'] as const)
    expect(
      await server.db.selectFrom(table).selectAll().where('businessId', '=', business.id).execute(),
    ).toEqual([]);
});
