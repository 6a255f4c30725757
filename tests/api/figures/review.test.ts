import { expect, test } from 'vitest';
import { DAY } from '@/domain/calendar';
import { fuelLogs } from '@/resources/fuel-logs';
import { transact } from '@server/crud/work';
import { createRows, prepareWrite } from '@server/crud/write';
import { findActors } from '@server/platform/actor';
import { newId } from '@server/platform/ids';
import { createStaffedCompany, fillFields, type Person, type StaffedCompany } from '@tests/support/company';
import { sendImport } from '@tests/support/imports';
import { startServer } from '@tests/support/server';
import { connect } from '@tests/support/socket';

const { origin, services, db } = await startServer();

const daysAgo = (days: number) => ({ occurredAt: new Date(Date.now() - days * DAY).toISOString() });
const queueOf = async ({ base }: StaffedCompany, { api }: Person, query = '') =>
  (await api.get(`${base}/review?${query}`)).map(({ id }: { id: string }) => id);

async function importFill(
  { owner, business, vehicle }: StaffedCompany,
  mileage: number,
  amount: number,
  days: number,
) {
  const { panelImage, billImage, ...input } = await fillFields(mileage, amount, {
    ...daysAgo(days),
    vehicleId: vehicle.id,
  });
  const [actor] = await findActors(db, owner.id, business.id);
  const caller = { services, actor };
  const id = newId();
  await transact(
    caller,
    async (work) =>
      createRows(work, fuelLogs, [
        { id, ...(await prepareWrite(work, fuelLogs, input, { imported: true })) },
      ]),
    { importId: newId() },
  );
  return id;
}

test('the queue has what the caller can review, most money at stake first', async () => {
  const company = await createStaffedCompany(origin);
  const { base, owner, supervisor, operator, vehicle, otherVehicle, fleet } = company;
  const old = await importFill(company, 100, 99, 31);
  const recent = await importFill(company, 200, 65, 29);
  const small = await company.addFill(vehicle, 1000, 70, daysAgo(4), operator);
  const own = await company.addFill(vehicle, 1700, 80, daysAgo(3), supervisor);
  const elsewhere = await company.addFill(otherVehicle, 1000, 40, { fuelType: 'regular' });
  await company.addFill(vehicle, 2000, 30, daysAgo(1), operator);

  expect(await queueOf(company, owner)).toEqual([elsewhere.id, own.id, small.id, recent]);
  expect(await queueOf(company, supervisor)).toEqual([small.id, recent]);
  expect(await queueOf(company, owner, `fleetId=${fleet.id}&page=2&pageSize=2`)).toEqual([recent]);
  expect(await queueOf(company, owner, 'flag=wrongFuel')).toEqual([elsewhere.id]);
  expect(await supervisor.api.get(`${base}/review/count`)).toEqual({
    count: 2,
    fuelAtStake: 15,
    moneyAtStake: 18.75,
  });
  expect((await owner.api.get(`${base}/vehicle/fuel-log/${old}`)).flags).toEqual(['overCapacity']);
  expect((await owner.api.send('GET', `${base}/review`)).body.leftOut).toEqual({ olderImports: 1, own: 0 });
  expect(await queueOf(company, supervisor, 'olderImports=true')).toEqual([old, small.id, recent]);
});

test('a log that its author corrected waits with no flag', async () => {
  const company = await createStaffedCompany(origin);
  const { base, supervisor, operator, vehicle } = company;
  const { id } = await company.addFill(vehicle, 1000, 90, {}, operator);
  await operator.api.put(`${base}/vehicle/fuel-log/${id}`, {
    fuelAmount: 40,
    totalExpense: 50,
    reason: 'A typo',
  });
  expect(await supervisor.api.get(`${base}/review`)).toMatchObject([{ id, status: 'flagged', flags: [] }]);
});

test('a verdict on several logs changes all or none, moves later figures, and can be undone', async () => {
  const company = await createStaffedCompany(origin);
  const { api, base, owner, supervisor, vehicle, otherVehicle } = company;
  await company.addFill(vehicle, 1000, 40, daysAgo(4));
  const suspect = { fullTank: false, fuelGaugeFinal: 90, fuelType: 'regular' };
  const first = await company.addFill(vehicle, 1200, 6, { ...suspect, ...daysAgo(3) });
  const second = await company.addFill(vehicle, 1300, 4, { ...suspect, ...daysAgo(2) });
  const last = await company.addFill(vehicle, 1500, 40, daysAgo(1));
  const outside = await company.addFill(otherVehicle, 1000, 40);
  const logs = [first, second].map(({ id, version }) => ({ id, version }));
  const send = (body: object) => supervisor.api.refusal('POST', `${base}/review`, { logs, ...body });
  const economy = async () => (await api.get(`${base}/vehicle/fuel-log/${last.id}`)).economy;

  expect(await send({ status: 'void' })).toEqual([400, 'required', 'reason']);
  expect(await send({ status: 'accepted', logs: [...logs, { id: outside.id }] })).toEqual([404, 'notFound']);
  expect(await send({ status: 'accepted', logs: [logs[0], { id: second.id, version: 99 }] })).toEqual([
    409,
    'stale',
    'version',
  ]);
  expect((await send({ status: 'accepted', logs: [] }))[0]).toBe(400);
  expect([await queueOf(company, owner), await economy()]).toEqual([[first.id, second.id], 10]);

  expect(await send({ status: 'void', reason: 'Another vehicle’s receipts' })).toEqual([200]);
  expect([await queueOf(company, owner), await economy()]).toEqual([[], 12.5]);
  expect((await api.get(`${base}/vehicle/fuel-log/${second.id}/history`))[0]).toMatchObject({
    action: 'void',
    actorId: supervisor.id,
    reason: 'Another vehicle’s receipts',
  });

  expect(
    await send({ status: 'reopened', logs: logs.map(({ id, version }) => ({ id, version: version + 1 })) }),
  ).toEqual([200]);
  expect([await queueOf(company, owner), await economy()]).toEqual([[first.id, second.id], 10]);
});

test('a new flag reaches those who can review it, once, and never from an import', async () => {
  const company = await createStaffedCompany(origin);
  const { api, base, business, admin, supervisor, operator, vehicle, otherVehicle } = company;
  const listeners = await Promise.all([admin, supervisor, operator].map((person) => connect(origin, person)));
  for (const listener of listeners) await listener.join(business.id);
  const heard = () =>
    Promise.all(
      listeners.map(async (listener) => {
        await listener.drain();
        return listener.notifications.splice(0);
      }),
    );
  const counts = async () => (await heard()).map(({ length }) => length);

  await importFill(company, 100, 99, 9);
  const plain = await company.addFill(vehicle, 500, 40, daysAgo(5), operator);
  expect(await counts()).toEqual([0, 0, 0]);

  const { id } = await company.addFill(vehicle, 1200, 70, daysAgo(4), operator);
  const notice = {
    code: 'logFlagged',
    businessId: business.id,
    ids: [id],
    vehicle: vehicle.plateNumber,
    actorId: operator.id,
  };
  expect(await heard()).toEqual([[notice], [notice], []]);

  await company.addFill(vehicle, 2000, 80, daysAgo(3), supervisor);
  await company.addFill(otherVehicle, 1000, 70);
  expect(await counts()).toEqual([2, 0, 0]);

  for (const status of ['void', 'reopened', 'accepted', 'reopened']) {
    await api.post(`${base}/review`, { logs: [{ id }], status, reason: 'Checking' });
  }
  expect(await counts()).toEqual([0, 0, 0]);

  await api.put(`${base}/vehicle/${vehicle.id}`, { fuelTankCapacity: 30 });
  expect((await heard())[1]).toMatchObject([{ ids: [plain.id] }]);
});

test('an import that puts an entered log out of sequence tells its reviewers of that log alone', async () => {
  const company = await createStaffedCompany(origin);
  const { business, supervisor, operator, vehicle } = company;
  const { id } = await company.addFill(vehicle, 1000, 40, { occurredAt: '2025-04-01T12:00:00Z' }, operator);
  const listener = await connect(origin, supervisor);
  await listener.join(business.id);

  const file = 'Date,Odometer (km),Litres,Total\n2025-03-14,5000,40,50\n2025-03-20,5400,99,120';
  expect((await sendImport(company, file, { vehicleId: vehicle.id })).data.imported).toBe(2);
  await listener.drain();
  expect(listener.notifications).toMatchObject([{ code: 'logFlagged', ids: [id], vehicle: vehicle.label }]);
});

test('a log’s context has what was expected of it, and only the neighbours in scope', async () => {
  const company = await createStaffedCompany(origin);
  const { api, base, operator, vehicle } = company;
  const earlier = [];
  for (const index of [0, 1, 2, 3])
    earlier.push(await company.addFill(vehicle, 1000 + index * 300, 30, daysAgo(9 - index)));
  const fields = { ...daysAgo(4), fuelGaugeInitial: 25, fuelCost: 1.5, totalExpense: 70 };
  const log = await company.addFill(vehicle, 2200, 50, fields, operator);
  const later = await company.addFill(vehicle, 2500, 30, daysAgo(3));
  const path = ({ id }: { id: string }) => `${base}/vehicle/fuel-log/${id}/context`;

  const expected = {
    mileage: 2400,
    fuelGaugeInitial: 50,
    fuelAmount: 45,
    fuelCost: 1.25,
    totalExpense: 75,
    fuelUsed: 30,
    economy: 10,
  };
  expect(await api.get(path(log))).toMatchObject({
    expected,
    earlier: earlier.slice(-2).map(({ id }) => ({ id })),
    later: [{ id: later.id }],
  });
  expect(await operator.api.get(path(log))).toEqual({
    expected,
    earlier: [],
    later: [],
    workedOut: null,
    meterChangeOn: null,
    vehicle: expect.objectContaining({ meter: 'distance', fuelType: 'diesel' }),
  });
  expect(await operator.api.refusal('GET', path(later))).toEqual([404, 'notFound']);
  expect((await api.get(path(earlier[0]))).expected).toEqual({
    ...Object.fromEntries(Object.keys(expected).map((name) => [name, null])),
    totalExpense: 37.5,
  });
});
