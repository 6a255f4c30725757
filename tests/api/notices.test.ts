import { expect, test } from 'vitest';
import { DAY, HOUR } from '@/domain/calendar';
import { vehicles } from '@/resources/vehicles';
import { inTransaction } from '@server/crud/work';
import { defineNotice, notify, type NoticeOrder } from '@server/modules/notices/notify';
import { createStaffedCompany, logIn, type Person, type StaffedCompany } from '@tests/support/company';
import { sendImport } from '@tests/support/imports';
import { startServer } from '@tests/support/server';
import { connect } from '@tests/support/socket';

const server = await startServer();
const { origin, services } = server;

const aboutVehicle = defineNotice<{ vehicle: string }>({ kind: 'logFlagged', resource: vehicles });

function tell({ business, vehicle }: StaffedCompany, ...orders: Partial<NoticeOrder<{ vehicle: string }>>[]) {
  const whole = orders.map((order) => ({ rowId: vehicle.id, values: { vehicle: 'A' }, ...order }));
  return inTransaction(services, (transaction) => notify(transaction, aboutVehicle, business.id, whole));
}

async function noticesOf({ base }: StaffedCompany, person: Person) {
  await services.queue.drain();
  return person.api.get(`${base}/notice?pageSize=100`);
}

const counts = (company: StaffedCompany, ...people: Person[]) =>
  Promise.all(people.map(async (person) => (await noticesOf(company, person)).length));

test('a flagged log leaves a notice for each other person who can review it', async () => {
  const company = await createStaffedCompany(origin);
  const { business, owner, admin, supervisor, operator, vehicle, otherVehicle } = company;
  const listener = await connect(origin, supervisor);
  await listener.join(business.id);
  const log = await company.addFill(vehicle, 1000, 70, {}, operator);

  expect(await noticesOf(company, supervisor)).toMatchObject([
    {
      kind: 'logFlagged',
      rowId: log.id,
      values: { vehicle: vehicle.label, date: { date: log.localDate } },
      link: `/fuel/${log.id}`,
      read: false,
    },
  ]);
  expect(await listener.drain()).toContainEqual({
    businessId: business.id,
    resource: 'notices',
    type: 'created',
  });

  await company.addFill(vehicle, 1600, 80, { responsibleId: supervisor.id }, admin);
  await company.addFill(otherVehicle, 1000, 70);
  expect(await counts(company, owner, admin, supervisor, operator)).toEqual([2, 2, 1, 0]);

  await admin.api.post(`${company.base}/review`, { logs: [{ id: log.id }], status: 'accepted' });
  expect(await noticesOf(company, supervisor)).toMatchObject([{ read: true }]);
  expect(await owner.api.get(`${company.base}/notice/count`)).toEqual({ unread: 1 });
});

test('each person reads their own: one, those that they have seen, or all', async () => {
  const company = await createStaffedCompany(origin);
  const { base, admin, supervisor } = company;
  await tell(company, {}, {}, {});
  const [newest] = await noticesOf(company, supervisor);
  const read = (person: Person, body: object) => person.api.post(`${base}/notice/read`, body);

  expect(await read(admin, { id: newest.id })).toEqual({ unread: 3 });
  expect(await read(supervisor, { id: newest.id })).toEqual({ unread: 2 });
  server.clock.advance(1000);
  await tell(company, {});
  expect(await read(supervisor, { until: newest.createdAt })).toEqual({ unread: 1 });
  expect(await read(supervisor, {})).toEqual({ unread: 0 });
  expect(await admin.api.get(`${base}/notice/count`)).toEqual({ unread: 4 });
  expect(await admin.api.refusal('POST', `${base}/notice/read`, { until: 'today' })).toEqual([
    400,
    expect.any(String),
    'until',
  ]);
});

test('a key tells each person once, also when transactions race, and a rolled-back one tells nobody', async () => {
  const company = await createStaffedCompany(origin);
  const { business, vehicle, admin, supervisor, operator } = company;
  const failing = inTransaction(services, async (transaction) => {
    const order = { rowId: vehicle.id, values: { vehicle: 'A' }, once: 'a' };
    await notify(transaction, aboutVehicle, business.id, order);
    throw new Error('Rolled back');
  });
  await expect(failing).rejects.toThrow('Rolled back');
  expect(await counts(company, admin)).toEqual([0]);

  await Promise.all([1, 2, 3].map(() => tell(company, { once: 'a' }, { once: 'a' })));
  await tell(
    company,
    { once: 'b', to: [operator.id] },
    { rowId: company.otherVehicle.id, to: [operator.id] },
  );
  expect(await counts(company, admin, supervisor, operator)).toEqual([1, 1, 2]);
});

test('whoever loses a row, the module or the business is told nothing more, and sees nothing of it', async () => {
  const company = await createStaffedCompany(origin);
  const { api, base, fleet, admin, supervisor, operator } = company;
  await tell(company, {});
  await api.put(`${base}/vehicle/fleet/${fleet.id}`, { supervisorIds: [] });
  await api.put(`${base}/user/${admin.id}`, { modules: { vehicles: false } });
  await company.addFill(company.vehicle, 1000, 40, {}, operator);
  await api.delete(`${base}/user/${operator.id}`);
  await tell(company, {});

  expect(await counts(company, admin, supervisor)).toEqual([0, 0]);
  expect(await supervisor.api.get(`${base}/notice/count`)).toEqual({ unread: 0 });
  const stored = (userId: string) =>
    server.db.selectFrom('notices').select('id').where('userId', '=', userId).execute();
  expect(await stored(supervisor.id)).toHaveLength(1);
  expect(await stored(admin.id)).toHaveLength(1);
  expect(await stored(operator.id)).toEqual([]);
});

test('an import tells nobody of its logs, and a change that flags many tells of five and counts the rest', async () => {
  const company = await createStaffedCompany(origin);
  const { api, base, supervisor, vehicle } = company;
  const rows = Array.from({ length: 20 }, (_, day) => `2025-03-${10 + day},${100 + day * 400},99,120`);
  await sendImport(company, ['Date,Odometer (km),Litres,Total', ...rows].join('\n'), {
    vehicleId: vehicle.id,
  });
  expect(await counts(company, supervisor)).toEqual([0]);

  const trucks = [];
  for (let index = 0; index < 9; index++) {
    const truck = await company.addVehicle({ fleetId: company.fleet.id });
    await company.addFill(truck, 1000, 50);
    trucks.push(truck);
  }
  for (const { id } of trucks) await api.put(`${base}/vehicle/${id}`, { fuelTankCapacity: 30 });
  const notices = await noticesOf(company, supervisor);
  expect(notices).toHaveLength(6);
  expect(notices[0]).toMatchObject({ rowId: null, total: 4, link: '/fuel/review' });
});

test('old notices are pruned, and their keys much later', async () => {
  const company = await createStaffedCompany(origin);
  const countAfter = async (days: number) => {
    server.clock.advance(days * DAY + HOUR);
    await server.runJobs();
    await tell(company, { once: 'a' });
    return (await counts(company, await logIn(origin, company.owner.username)))[0];
  };
  expect(await countAfter(0)).toBe(1);
  expect(await countAfter(89)).toBe(1);
  expect(await countAfter(2)).toBe(0);
  expect(await countAfter(310)).toBe(1);
});
