import { expect, test } from 'vitest';
import { DAY } from '@/domain/calendar';
import { consumptionFields, createStaffedCompany } from '@tests/support/company';
import { expectFiguresFromNothing } from '@tests/support/figures';
import { sendImport } from '@tests/support/imports';
import { startServer } from '@tests/support/server';

const { origin, db } = await startServer();

// The 1st of March 2024 is a Friday.
const day = (number: number, time = '10:00') => ({ occurredAt: `2024-03-0${number}T${time}:00-05:00` });
const daysAgo = (days: number) => new Date(Date.now() - days * DAY).toISOString();

async function setUp() {
  const company = await createStaffedCompany(origin);
  const { api, base } = company;
  const pathOf = ({ id }: { id: string }) => `${base}/vehicle/fuel-log/${id}`;
  return {
    ...company,
    pathOf,
    read: (log: { id: string }) => api.get(pathOf(log)),
    review: (log: { id: string }, status: string, more = {}) =>
      api.post(`${pathOf(log)}/review`, { status, reason: 'Seen', ...more }),
    totals: async () => (await api.send('GET', `${base}/vehicle/fuel-log?withTotals=true`)).body.totals,
  };
}

test('the queue is ordered by money, and adds up only liquid fuel', async () => {
  const { api, base, vehicle, otherVehicle, addVehicle, addFill } = await setUp();
  const over = await addFill(vehicle, 1000, 70, day(1));
  const padded = await addFill(otherVehicle, 1000, 31.62, { ...day(1), fuelCost: 2.8, totalExpense: 190 });
  const van = await addVehicle({ fuelType: 'electric' });
  const charge = await addFill(van, 1000, 100, { ...day(1), fuelCost: 0.2, totalExpense: 20 });
  expect((await api.send('GET', `${base}/review`)).body).toMatchObject({
    data: [
      { id: padded.id, flags: ['totalMismatch'], moneyAtStake: 101.46 },
      { id: over.id, moneyAtStake: 12.5 },
      { id: charge.id, fuelAtStake: 40, moneyAtStake: 8 },
    ],
    moneyAtStake: 121.96,
    fuelAtStake: 10,
  });
});

test('a file whose prices are before tax raises no flag, also once the rate has changed', async () => {
  const company = await setUp();
  const { api, base, vehicle } = company;
  const file = [
    'occurredAt,mileage,fuelAmount,fuelCost,totalExpense',
    '2024-03-01,1000,40,2,92',
    '2024-03-02,1400,40,2,120',
  ];
  await sendImport(company, file.join('\n'), { vehicleId: vehicle.id, distanceUnit: 'km', volumeUnit: 'l' });
  await api.put(base, { taxRate: 5, disabledFlags: ['duplicate'] });
  expect(await api.get(`${base}/vehicle/fuel-log?sort=occurredAt`)).toMatchObject([
    { flags: [] },
    { flags: ['totalMismatch'] },
  ]);
});

test('only an operator is late, and never for the time in the outbox', async () => {
  const { vehicle, operator, supervisor, addFill } = await setUp();
  const flagsOf = async (days: number, fields: object, by = operator) =>
    (await addFill(vehicle, 5000 - days * 10, 10, { occurredAt: daysAgo(days), ...fields }, by)).flags;
  expect(await flagsOf(30, { queued: true, savedAt: daysAgo(20) })).toEqual(['lateEntry']);
  expect(await flagsOf(29, { queued: true, savedAt: daysAgo(28) })).toEqual([]);
  expect(await flagsOf(28, { queued: true })).toEqual([]);
  expect(await flagsOf(27, {}, supervisor)).toEqual([]);
  expect(await flagsOf(8, { savedAt: daysAgo(8) })).toEqual(['lateEntry']);
  expect(await flagsOf(6, {})).toEqual([]);
});

test('stored logs follow the working hours and the switches, there and back', async () => {
  const { api, base, business, vehicle, addFill, read, review } = await setUp();
  const [night, over] = [
    await addFill(vehicle, 1000, 40, day(1, '23:30')),
    await addFill(vehicle, 1700, 70, day(4)),
  ];
  await api.put(base, { workingDays: ['mon', 'fri'], workStart: '07:00', workEnd: '19:00' });
  expect(await read(night)).toMatchObject({
    status: 'flagged',
    moneyAtStake: 50,
    flagDetails: [{ code: 'outsideHours', params: { day: 'fri', time: '23:30' } }],
  });
  await review(night, 'accepted');
  await api.put(base, { disabledFlags: ['outsideHours', 'overCapacity'] });
  expect(await read(over)).toMatchObject({ status: 'ok', flags: [], moneyAtStake: 0 });
  expect(await api.get(`${base}/review/count`)).toMatchObject({ count: 0 });
  await api.put(base, { disabledFlags: [] });
  expect([await read(night), await read(over)]).toMatchObject([
    { status: 'accepted' },
    { status: 'flagged' },
  ]);
  await expectFiguresFromNothing(db, business.id);
});

test.each([
  [{ disabledFlags: ['speeding'] }, 'invalid', 'disabledFlags'],
  [{ workingDays: ['mon', 'mon'] }, 'invalid', 'workingDays'],
  [{ workStart: '07:00' }, 'required', 'workEnd'],
  [{ workStart: '7h', workEnd: '19:00' }, 'invalidTime', 'workStart'],
])('a business refuses %j', async (fields, code, field) => {
  const { api, base } = await setUp();
  expect(await api.refusal('PUT', base, fields)).toEqual([400, code, field]);
});

test('a loss keeps the money, leaves the economy, follows a correction and can be undone', async () => {
  const { api, base, business, vehicle, addFill, pathOf, review, totals } = await setUp();
  await addFill(vehicle, 1000, 40, day(1));
  const log = await addFill(vehicle, 1400, 60, { ...day(2), fuelCost: 2, totalExpense: 120 });
  const before = await totals();
  const refuse = (fields: object) =>
    api.refusal('POST', `${pathOf(log)}/review`, { status: 'loss', reason: 'x', ...fields });
  expect(await refuse({ reason: null })).toEqual([400, 'required', 'reason']);
  expect(await refuse({ fuelLost: 61 })).toEqual([400, 'tooBig', 'fuelLost']);
  expect(await refuse({ fuelLost: 0 })).toEqual([400, 'mustBePositive', 'fuelLost']);
  expect(await refuse({ fuelLost: 5, status: 'accepted' })).toEqual([400, 'invalid', 'fuelLost']);

  expect(await review(log, 'loss', { fuelLost: 20 })).toMatchObject({
    status: 'loss',
    economy: 10,
    fuelLost: 20,
    lossCost: 40,
  });
  expect(await totals()).toMatchObject({
    economy: 10,
    fuelBought: 100,
    cost: 170,
    fuelLost: 20,
    lossCost: 40,
  });
  expect(await api.get(`${base}/vehicle/fuel-log?status=loss`)).toMatchObject([{ id: log.id }]);
  expect((await api.get(`${pathOf(log)}/history`))[0]).toMatchObject({
    action: 'loss',
    reason: 'Seen',
    changes: [{ field: 'fuelLost', to: 20 }],
  });

  await review(log, 'void');
  expect(await totals()).toMatchObject({ cost: 50, lossCost: 0 });
  expect(await review(log, 'reopened')).toMatchObject({ status: 'loss', fuelLost: 20 });
  expect(await review(log, 'reopened')).toMatchObject({
    status: 'ok',
    fuelLost: null,
    lossCost: null,
    reviewed: false,
  });
  expect(await totals()).toEqual(before);

  expect(await review(log, 'loss')).toMatchObject({
    fuelLost: 60,
    lossCost: 120,
    economy: null,
    distance: 400,
  });
  const corrected = await api.put(pathOf(log), { fuelAmount: 50, totalExpense: 100, reason: 'Misread' });
  expect(corrected).toMatchObject({ status: 'loss', fuelLost: 50, lossCost: 100 });
  await expectFiguresFromNothing(db, business.id);
});

test('fuel that went missing from the tank is a loss of the amount that the reviewer gives', async () => {
  const { api, base, vehicle, addFill, pathOf, review } = await setUp();
  await addFill(vehicle, 1000, 40, day(1));
  const log = await api.post(
    `${base}/vehicle/${vehicle.id}/fuel-log`,
    await consumptionFields(1010, 50, 48, day(2)),
  );
  expect(log).toMatchObject({ flags: ['gaugeDrop'], moneyAtStake: log.fuelAtStake * 1.25 });
  const verdict = { status: 'loss', reason: 'Siphoned' };
  expect(await api.refusal('POST', `${pathOf(log)}/review`, verdict)).toEqual([400, 'required', 'fuelLost']);
  expect(await review(log, 'loss', { fuelLost: 30 })).toMatchObject({ lossCost: 37.5, fuelUsed: 1.2 });
});
