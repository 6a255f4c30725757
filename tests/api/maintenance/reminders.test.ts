import { beforeEach, expect, test } from 'vitest';
import { createStaffedCompany, PASSWORD } from '@tests/support/company';
import { pdf } from '@tests/support/photos';
import { startServer } from '@tests/support/server';

const server = await startServer();

beforeEach(() => server.clock.set('2024-07-01T15:00:00Z'));

async function setUp() {
  const company = await createStaffedCompany(server.origin);
  const { api, vehicle } = company;
  const path = `${company.base}/reminder`;
  return {
    ...company,
    path,
    remind: (given = {}) => api.post(path, { vehicleId: vehicle.id, kind: 'insurance', ...given }),
    /** Marks it as done, and answers with the next. */
    async renew({ id }: { id: string }, done = {}) {
      const { nextId } = await api.post(`${path}/${id}/done`, { doneOn: '2024-07-01', ...done });
      return nextId && api.get(`${path}/${nextId}`);
    },
  };
}

test('a reminder has one subject and a limit, and only a meter can have a mileage', async () => {
  const { api, path, vehicle, operator, addVehicle } = await setUp();
  const refusal = (given) => api.refusal('POST', path, { kind: 'other', dueOn: '2024-08-01', ...given });
  const tank = await addVehicle({ meter: 'none' });
  expect(await refusal({})).toEqual([400, 'vehicleOrUser', 'vehicleId']);
  expect(await refusal({ vehicleId: vehicle.id, userId: operator.id })).toEqual([
    400,
    'vehicleOrUser',
    'userId',
  ]);
  expect(await refusal({ vehicleId: vehicle.id, dueOn: null })).toEqual([400, 'dateOrMileage', 'dueOn']);
  expect(await refusal({ userId: operator.id, dueMileage: 5 })).toEqual([400, 'needsMeter', 'dueMileage']);
  expect(await refusal({ vehicleId: tank.id, repeatDistance: 5 })).toEqual([
    400,
    'needsMeter',
    'repeatDistance',
  ]);
});

test('a renewal keeps its record and its file, and the next runs from the due date', async () => {
  const { api, path, remind, renew, vehicle } = await setUp();
  const policy = await remind({ title: 'Policy 7', dueOn: '2024-07-20', repeatMonths: 12, file: pdf() });
  const next = await renew(policy, { cost: 640.5 });
  expect(next).toMatchObject({
    vehicleId: vehicle.id,
    title: 'Policy 7',
    dueOn: '2025-07-20',
    repeatMonths: 12,
  });
  expect(next).toMatchObject({ status: 'open', file: null, cost: null, doneOn: null });
  const kept = { status: 'done', doneOn: '2024-07-01', cost: 640.5, dueOn: '2024-07-20', file: policy.file };
  expect(await api.get(`${path}/${policy.id}`)).toMatchObject(kept);
  expect(await api.get(`${path}/${policy.id}/history`)).toMatchObject([
    { action: 'done' },
    { action: 'created' },
  ]);
  expect(await renew(await remind({ dueOn: '2024-07-20' }))).toBeNull();
});

test('a service runs from when it was done, by the reading given or else by that day’s', async () => {
  const { api, path, remind, renew, addFill, vehicle, otherVehicle } = await setUp();
  const service = {
    kind: 'service',
    dueOn: '2024-05-01',
    dueMileage: 900,
    repeatMonths: 6,
    repeatDistance: 5000,
  };
  await addFill(vehicle, 1000, 40, { occurredAt: '2024-06-10T15:00:00Z' });
  await addFill(vehicle, 1400, 40, { occurredAt: '2024-06-20T15:00:00Z' });
  const limits = async (done) => {
    const { dueOn, dueMileage } = await renew(await remind(service), done);
    return [dueOn, dueMileage];
  };
  expect(await limits({ doneOn: '2024-06-15' })).toEqual(['2024-12-15', 6000]);
  expect(await limits({})).toEqual(['2025-01-01', 6400]);
  expect(await limits({ mileage: 1450.5 })).toEqual(['2025-01-01', 6450.5]);

  const unread = await remind({ ...service, vehicleId: otherVehicle.id, dueMileage: null });
  const refusal = await api.refusal('POST', `${path}/${unread.id}/done`, { doneOn: '2024-07-01' });
  expect(refusal).toEqual([400, 'required', 'mileage']);
  expect((await api.get(`${path}/${unread.id}`)).status).toBe('open');
});

test('the 31st stays the 31st after a short month, until the date is changed', async () => {
  const { api, path, remind, renew } = await setUp();
  const february = await renew(await remind({ dueOn: '2024-01-31', repeatMonths: 1 }));
  const march = await renew(february);
  const april = await renew(march);
  expect([february.dueOn, march.dueOn, april.dueOn]).toEqual(['2024-02-29', '2024-03-31', '2024-04-30']);
  await api.put(`${path}/${april.id}`, { dueOn: '2024-04-15' });
  expect((await renew(april)).dueOn).toBe('2024-05-15');
});

test('done twice makes one, and other figures are refused rather than dropped', async () => {
  const { api, path, remind, renew } = await setUp();
  const policy = await remind({ dueOn: '2024-07-20', repeatMonths: 12 });
  const done = `${path}/${policy.id}/done`;
  expect(await api.refusal('POST', done, { doneOn: '2024-07-04' })).toEqual([400, 'dateAhead', 'doneOn']);
  const nexts = await Promise.all([1, 2, 3].map(() => renew(policy, { cost: 10 })));
  expect(new Set(nexts.map(({ id }) => id)).size).toBe(1);
  expect(await api.refusal('POST', done, { doneOn: '2024-07-01', cost: 20 })).toEqual([409, 'alreadyDone']);
  expect(await api.get(path)).toHaveLength(2);
});

test('marking one as done marks its notices as read', async () => {
  const { base, remind, renew, supervisor } = await setUp();
  const policy = await remind({ dueOn: '2024-07-20' });
  await server.runJobs();
  await server.services.queue.drain();
  const notices = () => supervisor.api.get(`${base}/notice`);
  expect(await notices()).toMatchObject([{ rowId: policy.id, read: false }]);
  await renew(policy);
  expect(await notices()).toMatchObject([{ rowId: policy.id, read: true }]);
});

test('undoing takes the next away, unless someone has worked on it', async () => {
  const { api, path, remind, renew } = await setUp();
  const policy = await remind({ dueOn: '2024-07-20', repeatMonths: 12 });
  const done = `${path}/${policy.id}/done`;
  await renew(policy, { cost: 10, mileage: 70 });
  const open = { status: 'open', doneOn: null, cost: null, mileage: null, nextId: null };
  expect(await api.delete(done)).toMatchObject(open);
  expect(await api.delete(done)).toMatchObject(open);
  expect(await api.get(path)).toHaveLength(1);

  const next = await renew(policy);
  await api.put(`${path}/${next.id}`, { file: pdf() });
  expect(await api.refusal('DELETE', done)).toEqual([409, 'nextChanged']);
  await api.delete(`${path}/${next.id}`);
  expect(await api.delete(done)).toMatchObject(open);
});

test.each([{}, { cost: 90 }])(
  'undoing a reminder done with %j gives it back its earlier cost',
  async (done) => {
    const { api, path, remind, renew } = await setUp();
    const policy = await remind({ dueOn: '2024-07-20', repeatMonths: 12 });
    await api.put(`${path}/${policy.id}`, { cost: 75.5 });
    await renew(policy, done);
    expect(await api.delete(`${path}/${policy.id}/done`)).toMatchObject({ status: 'open', cost: 75.5 });
  },
);

test('a supervisor renews an operator’s licence, which goes with the operator’s account', async () => {
  const { api, path, supervisor, operator, admin } = await setUp();
  const licence = { kind: 'licence', dueOn: '2024-07-20', repeatMonths: 60 };
  const { id, file } = await supervisor.api.post(path, { ...licence, userId: operator.id, file: pdf() });
  const admins = await api.post(path, { ...licence, userId: admin.id });
  const done = { doneOn: '2024-07-01' };
  expect(await supervisor.api.refusal('POST', `${path}/${admins.id}/done`, done)).toEqual([404, 'notFound']);
  await supervisor.api.post(`${path}/${id}/done`, done);
  expect((await operator.api.get(path)).map(({ dueOn }) => dueOn)).toEqual(['2029-07-20', '2024-07-20']);

  expect((await supervisor.api.send('GET', file)).status).toBe(200);
  expect((await operator.api.send('GET', file)).status).toBe(404);

  await operator.api.delete('/account', { currentPassword: PASSWORD });
  expect(await api.get(`${path}?userId=${operator.id}&archived=true`)).toEqual([]);
  expect((await api.send('GET', file)).status).toBe(404);
});

test('a spreadsheet of dates and mileages becomes reminders that fall due', async () => {
  const { api, base, addVehicle } = await setUp();
  await addVehicle({ plateNumber: 'GSA-1234', mileage: 59_000 });
  const lines = [
    'vehicleId,kind,dueOn,dueMileage,repeatMonths,repeatDistance',
    'GSA-1234,insurance,2024-06-20,,12,',
    'GSA-1234,service,,60000,,20000',
  ];
  const file = new File([lines.join('\n')], 'reminders.csv');
  expect(await api.post(`${base}/import/reminders`, { file, distanceUnit: 'km' })).toMatchObject({
    imported: 2,
    errors: [],
  });
  expect(await api.get(`${base}/due`)).toMatchObject([{ daysLeft: -11 }, { distanceLeft: 1000 }]);
});
