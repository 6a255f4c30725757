import { beforeEach, expect, test } from 'vitest';
import { HOUR } from '@/domain/calendar';
import { checkDue } from '@server/modules/due/tell-due';
import { createStaffedCompany } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const server = await startServer();

// In the business's zone it is still the evening of 30 June.
beforeEach(() => server.clock.set('2024-07-01T01:00:00Z'));

async function setUp() {
  const company = await createStaffedCompany(server.origin);
  const { api, base, vehicle } = company;
  return {
    ...company,
    remind: (given = {}) =>
      api.post(`${base}/reminder`, { vehicleId: vehicle.id, kind: 'insurance', ...given }),
    due: (query = '', who = company.owner) => who.api.get(`${base}/due${query}`),
    /** Fills on these days of June. */
    async drive(asset, readings: Record<number, number>) {
      const logs = [];
      for (const [day, mileage] of Object.entries(readings)) {
        const occurredAt = `2024-06-${day.padStart(2, '0')}T15:00:00Z`;
        logs.push(await company.addFill(asset, mileage, 40, { occurredAt }));
      }
      return logs;
    },
  };
}

const brief = (items) => items.map(({ kind, state }) => `${kind} ${state}`);

test('a date is soon for 30 days, and overdue once the business’s day has turned', async () => {
  const { remind, due, vehicle } = await setUp();
  await remind({ kind: 'other', dueOn: '2024-07-31' });
  await remind({ kind: 'inspection', dueOn: '2024-07-30' });
  const { id } = await remind({ dueOn: '2024-06-30' });
  const first = {
    reminderId: id,
    vehicleId: vehicle.id,
    userId: null,
    label: vehicle.plateNumber,
    dueMileage: null,
  };
  expect(await due()).toMatchObject([
    { ...first, state: 'soon', dueOn: '2024-06-30', daysLeft: 0 },
    { daysLeft: 30 },
  ]);
  server.clock.advance(4 * HOUR);
  expect(brief(await due())).toEqual(['insurance overdue', 'inspection soon', 'other soon']);
});

test('a mileage is soon in the last tenth of its interval, with the date that recent use gives it', async () => {
  const { api, base, remind, due, drive, vehicle } = await setUp();
  await drive(vehicle, { 20: 1000, 24: 1400, 28: 1800 });
  const { id } = await remind({
    kind: 'service',
    dueMileage: 2801,
    repeatDistance: 10_000,
    dueOn: '2025-01-01',
  });
  expect(await due()).toEqual([]);
  await api.put(`${base}/reminder/${id}`, { dueMileage: 2800 });
  const soon = {
    state: 'soon',
    dueBy: 'mileage',
    dueMileage: 2800,
    distanceLeft: 1000,
    expectedOn: '2024-07-08',
  };
  expect(await due()).toMatchObject([soon]);

  const [wrong] = await drive(vehicle, { 30: 2850 });
  expect(await due()).toMatchObject([{ state: 'overdue', distanceLeft: -50, expectedOn: null }]);
  await api.post(`${base}/vehicle/fuel-log/${wrong.id}/review`, {
    status: 'void',
    reason: 'Another vehicle',
  });
  expect(await due()).toMatchObject([soon]);
  await api.post(`${base}/reminder/${id}/done`, { doneOn: '2024-06-30' });
  expect(await due()).toEqual([]);
});

test('a machine is due by its hours', async () => {
  const { addVehicle, remind, due, drive } = await setUp();
  const digger = await addVehicle({ meter: 'hours' });
  await drive(digger, { 26: 200, 28: 216, 30: 232 });
  await remind({ vehicleId: digger.id, kind: 'service', dueMileage: 250, repeatDistance: 250 });
  expect(await due()).toMatchObject([{ meter: 'hours', distanceLeft: 18, expectedOn: '2024-07-03' }]);
});

test('a due mileage follows its vehicle on to a new meter', async () => {
  const { remind, due, drive, addFill, vehicle } = await setUp();
  await drive(vehicle, { 28: 90_000 });
  await remind({ kind: 'service', dueMileage: 91_000, repeatDistance: 10_000 });
  server.clock.advance(5 * HOUR);
  await addFill(vehicle, 100, 40, { oldMeterEnd: 90_300, newMeterStart: 0 });
  expect(await due()).toMatchObject([{ dueMileage: 700, distanceLeft: 600 }]);
});

test('a vehicle is silent after three of its usual gaps, and never before 7 days', async () => {
  const { api, base, addVehicle, due, drive } = await setUp();
  const logging = async (readings) => {
    const asset = await addVehicle();
    await drive(asset, readings);
    return asset;
  };
  await logging({ 22: 100, 23: 200, 24: 300 });
  await logging({ 6: 100, 11: 200, 16: 300 });
  await logging({ 1: 100 });
  const daily = await logging({ 21: 100, 22: 200, 23: 300 });
  const slower = await logging({ 3: 100, 8: 200, 13: 300 });
  expect(await due()).toMatchObject([
    {
      kind: 'silent',
      state: 'overdue',
      vehicleId: slower.id,
      lastLogOn: '2024-06-13',
      usualGap: 5,
      dueOn: '2024-06-28',
    },
    { kind: 'silent', vehicleId: daily.id, dueOn: '2024-06-30' },
  ]);
  await drive(daily, { 30: 400 });
  await api.delete(`${base}/vehicle/${slower.id}`);
  expect(await due()).toEqual([]);
});

test('all kinds are in one order, and each reader gets only their own', async () => {
  const company = await setUp();
  const { api, base, remind, due, drive, vehicle, otherVehicle, supervisor, operator, admin, fleet } =
    company;
  await drive(vehicle, { 18: 100, 19: 200, 20: 300 });
  const oil = {
    vehicleId: vehicle.id,
    changedOn: '2024-01-20',
    mileage: 50,
    oilType: '5W-30',
    intervalMonths: 6,
  };
  await api.post(`${base}/oil-change`, oil);
  await remind({ dueOn: '2024-07-05' });
  await remind({ kind: 'registration', vehicleId: otherVehicle.id, dueOn: '2024-06-01' });
  await remind({ kind: 'licence', vehicleId: null, userId: operator.id, dueOn: '2024-06-29' });
  await remind({ kind: 'other', vehicleId: null, userId: admin.id, dueOn: '2024-07-01' });

  const kinds = async (query, who?) => (await due(query, who)).map(({ kind }) => kind);
  expect(await kinds('')).toEqual(['registration', 'silent', 'licence', 'other', 'insurance', 'oil']);
  expect(await kinds('', supervisor)).toEqual(['silent', 'licence', 'insurance', 'oil']);
  expect(await kinds('', operator)).toEqual(['licence', 'insurance', 'oil']);
  expect(await kinds(`?vehicleId=${otherVehicle.id}`, supervisor)).toEqual([]);
  expect(await kinds(`?fleetId=${fleet.id}`)).toEqual(['silent', 'licence', 'insurance', 'oil']);
  expect(await kinds(`?vehicleId=${vehicle.id}`)).toEqual(['silent', 'insurance', 'oil']);
  expect(await kinds(`?userId=${operator.id}`)).toEqual(['licence']);
  expect(await kinds('?kind=oil&kind=silent&state=soon')).toEqual(['oil']);
  const { body } = await api.send('GET', `${base}/due?page=2&pageSize=4`);
  expect(body).toMatchObject({ total: 6, overdue: 3, data: [{ kind: 'insurance' }, { kind: 'oil' }] });

  await api.delete(`${base}/vehicle/${vehicle.id}`);
  await api.delete(`${base}/user/${operator.id}`);
  expect(await kinds('')).toEqual(['registration', 'other']);
});

async function check() {
  await checkDue.run(server.services);
  await server.services.queue.drain();
}

test('those concerned are told once when a thing is soon, and once when it is overdue', async () => {
  const { base, remind, otherVehicle, admin, supervisor, operator } = await setUp();
  const told = async (who) =>
    (await who.api.get(`${base}/notice`)).map(({ kind, values }) => `${kind} ${values.state.word}`).sort();
  await remind({ vehicleId: otherVehicle.id, dueOn: '2024-06-30' });
  await remind({ kind: 'licence', vehicleId: null, userId: operator.id, dueOn: '2024-07-10' });
  await check();
  await check();
  const soon = 'reminderDue due.states.soon';
  expect(await told(admin)).toEqual([soon, soon]);
  server.clock.advance(5 * HOUR);
  await check();
  expect(await told(admin)).toEqual(['reminderDue due.states.overdue', soon, soon]);
  expect(await told(supervisor)).toEqual([soon]);
  expect(await told(operator)).toEqual(['ownReminderDue due.states.soon']);
});

test('many at once make a few notices, the most urgent, and a count', async () => {
  const { base, remind, admin } = await setUp();
  for (let day = 21; day >= 10; day--) await remind({ title: `Day ${day}`, dueOn: `2024-06-${day}` });
  await check();
  const notices = await admin.api.get(`${base}/notice`);
  expect(notices.map(({ values, total }) => values.what ?? `${total} more`).sort()).toEqual([
    '7 more',
    'Day 10',
    'Day 11',
    'Day 12',
    'Day 13',
    'Day 14',
  ]);
});
