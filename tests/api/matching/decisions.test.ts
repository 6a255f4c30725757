import { expect, test } from 'vitest';
import { createStaffedCompany } from '@tests/support/company';
import { startServer } from '@tests/support/server';
import { booksOf, expectRunFromNothing, IN_UTC, march } from './books';

const server = await startServer();
const open = async () => booksOf(await createStaffedCompany(server.origin, IN_UTC));
const SMALLER = { fuelAmount: 32, total: 40 };

test('taking the billed figures corrects the log, with its reason in both histories', async () => {
  const { api, base, vehicle, ...books } = await open();
  const log = await books.log(vehicle, 3, { tax: 5 });
  const charge = await books.charge(vehicle, 3, SMALLER);
  expect(charge).toMatchObject({ state: 'differs', logId: log.id, difference: 10, moneyAtStake: 10 });
  expect(await books.logNow(log)).toMatchObject({
    billing: 'differs',
    flags: ['billedDiffers'],
    status: 'flagged',
  });

  expect(await books.decide(charge, 'take')).toMatchObject({
    state: 'matched',
    logId: log.id,
    difference: 0,
  });
  expect(await books.logNow(log)).toMatchObject({
    fuelAmount: 32,
    totalExpense: 40,
    fuelCost: 1.25,
    tax: 4,
    billing: 'matched',
    flags: [],
  });
  const [correction] = await api.get(`${base}/vehicle/fuel-log/${log.id}/history`);
  expect(correction).toMatchObject({ action: 'updated', reason: expect.stringMatching(/\w \w/) });
  expect((await api.get(`${base}/charge/${charge.id}/history`))[0].action).toBe('taken');
  expect(await api.refusal('POST', `${base}/charge/${charge.id}/take`, {})).toEqual([
    409,
    'chargeDoesNotDiffer',
  ]);
});

test('an accepted difference outlives a better log, but not other figures', async () => {
  const { vehicle, ...books } = await open();
  const log = await books.log(vehicle, 3);
  const charge = await books.charge(vehicle, 3, SMALLER);
  expect(await books.decide(charge, 'accept', { reason: 'A can too' })).toMatchObject({
    state: 'settled',
    logId: log.id,
    decisionReason: 'A can too',
  });
  expect(await books.logNow(log)).toMatchObject({ chargeId: charge.id, flags: [] });
  const better = await books.log(vehicle, 4, { fuelAmount: 32, totalExpense: 40 });
  expect(better.chargeId).toBeNull();
  expect(await books.report()).toMatchObject({ settled: { count: 1, total: 40 }, difference: 10 });

  await books.correct(log, { fuelAmount: 48, totalExpense: 60 });
  expect(await books.chargeNow(charge)).toMatchObject({ state: 'differs', logId: log.id, difference: 20 });
  expect(await books.decide(charge, 'reopen')).toMatchObject({
    state: 'matched',
    logId: better.id,
    decision: null,
  });
});

test('no supervisor accepts a difference on their own log', async () => {
  const { base, vehicle, supervisor, ...books } = await open();
  await books.log(vehicle, 3, {}, supervisor);
  const path = `${base}/charge/${(await books.charge(vehicle, 3, SMALLER)).id}`;
  expect(await supervisor.api.refusal('POST', `${path}/accept`, {})).toEqual([403, 'forbidden']);
  expect(await supervisor.api.refusal('POST', `${path}/settle`, { reason: 'Fine' })).toEqual([
    403,
    'forbidden',
  ]);
});

test('links and unlinks outlive later runs, and are in the history', async () => {
  const { api, base, vehicle, ...books } = await open();
  const [near, far] = [await books.log(vehicle, 3), await books.log(vehicle, 60)];
  const charge = await books.charge(vehicle, 3);
  expect(await books.decide(charge, 'link', { logId: null })).toMatchObject({
    state: 'unlogged',
    logId: null,
  });
  await books.correct(near, { occurredAt: march(3, 11) });
  expect(await books.logNow(near)).toMatchObject({ chargeId: null, billing: null });

  const other = await books.charge(vehicle, 60);
  expect(await books.decide(charge, 'link', { logId: far.id })).toMatchObject({
    state: 'matched',
    matchedBy: 'link',
  });
  expect(await books.chargeNow(other)).toMatchObject({ state: 'unlogged', logId: null });
  const refusal = (logId: string) => api.refusal('POST', `${base}/charge/${other.id}/link`, { logId });
  expect(await refusal(far.id)).toEqual([409, 'logIsLinked', 'logId']);
  expect(await refusal((await books.log(books.otherVehicle, 60)).id)).toEqual([
    400,
    'logOfOtherVehicle',
    'logId',
  ]);
  expect(await refusal(crypto.randomUUID())).toEqual([400, 'invalidReference', 'logId']);

  await books.review(far, 'void');
  expect(await books.chargeNow(charge)).toMatchObject({ state: 'unlogged' });
  await books.review(far, 'reopened');
  expect(await books.chargeNow(charge)).toMatchObject({ state: 'matched', logId: far.id });
  expect(await api.get(`${base}/charge/${charge.id}/history`)).toMatchObject([
    { action: 'linked', changes: [{ field: 'logId', from: null, to: far.id }] },
    { action: 'unlinked', changes: [{ field: 'logId', from: near.id, to: null }] },
    { action: 'created' },
  ]);
});

test('a settled charge wants no log until it is reopened', async () => {
  const { api, base, vehicle, ...books } = await open();
  const charge = await books.charge(vehicle, 3);
  const path = `${base}/charge/${charge.id}/settle`;
  expect(await api.refusal('POST', path, { reason: ' ' })).toEqual([400, 'required', 'reason']);
  expect(await books.decide(charge, 'settle', { reason: 'A hired van' })).toMatchObject({
    state: 'settled',
    moneyAtStake: 0,
  });
  expect(await api.refusal('POST', path, { reason: 'Again', version: charge.version })).toEqual([
    409,
    'stale',
    'version',
  ]);
  const log = await books.log(vehicle, 3);
  expect(log.billing).toBeNull();
  expect(await books.decide(charge, 'reopen')).toMatchObject({
    state: 'matched',
    logId: log.id,
    decisionReason: null,
  });
});

test('makes the log of a charge, once, and only then does its fuel count', async () => {
  const { api, base, vehicle, operator, supervisor, ...books } = await open();
  const card = await api.post(`${base}/card`, {
    number: '123456',
    vehicleId: vehicle.id,
    userId: operator.id,
  });
  const station = await api.post(`${base}/station`, { name: 'Norte' });
  const charge = await books.charge(null, 3, {
    cardId: card.id,
    stationId: station.id,
    fuelAmount: null,
    documentNumber: '107',
  });
  const spent = async () =>
    (await api.get(`${base}/report/dashboard?startDate=2024-03-01&endDate=2024-03-31`)).totals.cost;
  expect(await spent()).toBe(0);

  const path = `${base}/charge/${charge.id}/log`;
  expect(await api.refusal('POST', path, {})).toEqual([400, 'required', 'fuelAmount']);
  const { logId, state } = await supervisor.api.post(path, { fuelAmount: 40 });
  expect(state).toBe('matched');
  expect(await books.logNow({ id: logId })).toMatchObject({
    ...{ vehicleId: vehicle.id, occurredAt: march(3), fuelAmount: 40, fuelCost: 1.25, totalExpense: 50 },
    ...{ paymentType: 'card', station: 'Norte', receiptNumber: '107', responsibleId: operator.id },
    ...{ chargeId: charge.id, billing: 'matched', status: 'ok', importId: null },
  });
  expect(await api.refusal('POST', path, {})).toEqual([409, 'chargeHasLog']);
  expect(await spent()).toBe(50);
});

test('makes the logs of all unlogged charges, even when asked twice at once, and they outlive the statement', async () => {
  const books = await open();
  const { api, base, vehicle, otherVehicle } = books;
  const days = Array.from({ length: 130 }, (_, day) => march(2 * day));
  const statement = await books.statement([
    ...[vehicle, otherVehicle].flatMap(({ plateNumber }) =>
      days.map((at): [string, string, number, number] => [plateNumber, at, 40, 50]),
    ),
    ['ZZ-99', march(5), 10, 12],
  ]);
  const logAll = () => api.post(`${base}/charge/log`, { importId: statement.id });
  const [first, second] = await Promise.all([logAll(), logAll()]);
  expect(first.made + second.made).toBe(260);
  expect(await logAll()).toEqual({ made: 0, skipped: 1 });
  expect(await books.report()).toMatchObject({ matched: { count: 260 }, unlogged: { count: 1, total: 12 } });
  await expectRunFromNothing(server, books);

  await books.undo(statement);
  const logs = await api.get(`${base}/vehicle/fuel-log?pageSize=1000`);
  expect(logs.map(({ billing, chargeId }: never) => [billing, chargeId])).toEqual(
    Array(260).fill([null, null]),
  );
});
