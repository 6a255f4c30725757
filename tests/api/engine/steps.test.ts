import { expect, onTestFinished, test } from 'vitest';
import { STEP_LEASE } from '@server/crud/steps';
import type { ResourceHooks } from '@server/crud/hooks';
import { transact, type Work } from '@server/crud/work';
import { createRandom } from '@server/demo/random';
import { flagNotices } from '@server/modules/fuel-logs/notify-reviewers';
import { findOwnerActor, type Actor } from '@server/platform/actor';
import { createCompany, PASSWORD, type Company } from '@tests/support/company';
import { expectFiguresFromNothing } from '@tests/support/figures';
import { dailyFills, sendImport } from '@tests/support/imports';
import { startServer } from '@tests/support/server';

const server = await startServer({ LOG_LEVEL: 'silent' });
const { db, services } = server;

const DAYS = 1300;
const timeOf = (day: number, hour = 22) => new Date(Date.UTC(2020, 0, 1 + day, hour)).toISOString();

/** Calls `act` in the nth transaction from now that stores logs. */
function atStep(nth: number, act: (work: Work) => void) {
  const seen = new Set<Work>();
  const hook = {
    resource: 'fuel-logs',
    afterStore: (work: Work) => void (!seen.has(work) && seen.add(work).size === nth && act(work)),
  };
  const { hooks } = services;
  services.hooks = [...hooks, hook as ResourceHooks];
  onTestFinished(() => void (services.hooks = hooks));
}

/** The long write waits after its nth step until `act` is done. The result fails the test if that never happened. */
function afterStep(nth: number, act: () => Promise<unknown>) {
  let acted: Promise<unknown> | undefined;
  atStep(nth, (work) => work.afterCommit(async () => void (await (acted = act()))));
  return () => acted ?? Promise.reject(new Error('It took fewer steps.'));
}

/** The company's jobs, but for its notices, which no write waits for. */
const stepsLeft = ({ business }: Company) =>
  db
    .selectFrom('queuedJobs')
    .select('name')
    .where('owner', '=', business.id)
    .where('name', '!=', flagNotices.name)
    .execute();

async function withHistory(days = DAYS) {
  const company = await createCompany(server.origin);
  const vehicle = await company.addVehicle({ plateNumber: 'AAA-1' });
  const { data } = await sendImport(company, dailyFills(['AAA-1'], days));
  expect(data.imported).toBe(days);
  const { api, base } = company;
  const save = (day: number, fields = {}) =>
    api.post(`${base}/vehicle/${vehicle.id}/fuel-log`, {
      ...{ kind: 'fill', fuelAmount: 10, fuelCost: 2, totalExpense: 20, tax: 0, paymentType: 'card' },
      ...{ fullTank: true, fuelGaugeInitial: 80, overrideReason: 'No camera' },
      ...{ occurredAt: timeOf(day), mileage: 1100 + day * 300, ...fields },
    });
  const check = async () => {
    expect(await stepsLeft(company)).toEqual([]);
    return expectFiguresFromNothing(db, company.business.id);
  };
  return { ...company, vehicle, save, check, importId: data.id };
}

/** How many logs and vehicles each way of looking finds. */
async function look({ api, base }: Company) {
  const list = await api.send('GET', `${base}/vehicle/fuel-log?pageSize=1000&sort=fuelAmount`);
  const { totals } = await api.get(`${base}/report/dashboard?startDate=2019-12-15&endDate=2023-12-10`);
  const csv = await api.send('GET', `${base}/export/fuel-logs?format=csv`);
  return {
    listed: list.data.length,
    total: list.body.total,
    refills: totals.refills,
    exported: csv.bytes.toString().trim().split('\n').length - 1,
    vehicles: (await api.get(`${base}/vehicle`)).length,
  };
}

const finding = (logs: number, vehicles: number) => ({
  listed: logs,
  total: logs,
  refills: logs,
  exported: logs,
  vehicles,
});

test('an import shows nothing until its end, and a log saved meanwhile goes by the logs that show', async () => {
  const company = await withHistory(20);
  const between = afterStep(2, async () => {
    expect(await look(company)).toEqual(finding(20, 1));
    expect(await company.save(400, { mileage: 7000 })).toMatchObject({ distance: 300 });
    const twin = await company.api.send('PUT', `${company.base}/vehicle/${company.vehicle.id}`, {
      plateNumber: 'BBB-2',
    });
    expect(twin.body).toMatchObject({ code: 'duplicate', field: 'plateNumber' });
  });
  const plates = ['AAA-1', 'BBB-2'];
  const { data } = await sendImport(company, dailyFills(plates, 700, 20), { createVehicles: true });
  await between();
  expect(data.imported).toBe(1400);
  expect(await company.check()).toHaveLength(1421);
  expect(await look(company)).toEqual({ ...finding(1421, 2), listed: 1000 });
});

test('an import that fails after some steps leaves nothing', async () => {
  const company = await withHistory(20);
  const between = afterStep(1, () => company.api.put(company.base, { timeZone: 'Asia/Tokyo' }));
  const { body } = await sendImport(company, dailyFills(['BBB-2'], DAYS), { createVehicles: true });
  await between();
  expect(body.code).toBe('stale');
  expect(await company.check()).toHaveLength(20);
  expect(
    await db.selectFrom('vehicles').select('id').where('businessId', '=', company.business.id).execute(),
  ).toHaveLength(1);
});

test('an undo takes out a log as it is, though corrected after it was counted, and hides all at once', async () => {
  const company = await withHistory();
  const { api, base } = company;
  await company.save(DAYS);
  const [first] = await api.get(`${base}/vehicle/fuel-log?sort=occurredAt&pageSize=1`);
  const stage = db.selectFrom('stagedImports').selectAll().where('businessId', '=', company.business.id);
  const { hooks } = services;
  onTestFinished(() => void (services.hooks = hooks));
  // Counting asks this hook about each log.
  let corrected: Promise<unknown> | undefined;
  const hasHistory = async (work: Work, { id }: { id: string }) => {
    const correct = () => api.put(`${base}/vehicle/fuel-log/${id}`, { fuelAmount: 55, reason: 'Misread' });
    if (id === first.id) work.afterCommit(async () => void (await (corrected ??= correct())));
    return false;
  };
  services.hooks = [...hooks, { resource: 'fuel-logs', hasHistory }];
  let seen;
  const afterRemove = (work: Work, { id }: { id: string }) => {
    if (id === first.id) work.afterCommit(async () => void (seen = await look(company)));
  };
  services.hooks = [...services.hooks, { resource: 'fuel-logs', afterRemove }];

  expect(await api.delete(`${base}/import/${company.importId}`)).toEqual({ removed: DAYS });
  expect(await corrected).toMatchObject({ fuelAmount: 55 });
  expect(seen).toEqual(finding(1, 1));
  expect(await company.check()).toHaveLength(1);
  expect(await stage.execute()).toEqual([]);
});

type History = Awaited<ReturnType<typeof withHistory>>;

const LONG_WRITES: [string, (company: History) => Promise<unknown>][] = [
  ['a change of time zone', ({ api, base }) => api.put(base, { timeZone: 'Asia/Tokyo' })],
  [
    'a first fleet',
    ({ api, base, vehicle }) =>
      api.post(`${base}/vehicle/fleet`, { fleetNumber: '1', vehicleIds: [vehicle.id] }),
  ],
  [
    'a tank change',
    ({ api, base, vehicle }) => api.put(`${base}/vehicle/${vehicle.id}`, { fuelTankCapacity: 20 }),
  ],
];

test.each(LONG_WRITES)(
  '%s is done when it answers, with the logs saved between its steps',
  async (_, write) => {
    const company = await withHistory();
    let backDated: Promise<unknown> | undefined;
    const between = afterStep(1, async () => {
      expect(await company.save(DAYS)).toMatchObject({ distance: 400 });
      // This one may have to wait for the steps.
      backDated = company.save(5);
    });
    await write(company);
    await between();
    expect(await backDated).toMatchObject({ distance: 100 });
    const logs = await company.check();
    expect(new Set(logs.map(({ fleetId }) => fleetId)).size).toBe(1);
  },
);

test.each(LONG_WRITES)('%s that is cut short is finished by the queue', async (_, write) => {
  const company = await withHistory();
  atStep(2, () => {
    throw new Error('Cut short');
  });
  await write(company);
  await expect(company.check()).rejects.toThrow();
  server.clock.advance(STEP_LEASE);
  await services.queue.drain();
  expect(new Set((await company.check()).map(({ fleetId }) => fleetId)).size).toBe(1);
});

test('corrections, verdicts and back-dated logs anywhere in a long history give the figures of a run from nothing', async () => {
  const company = await withHistory();
  const { api, base } = company;
  const random = createRandom(3);
  let logs = await company.check();
  for (let turn = 0; turn < 24; turn++) {
    const day = Math.floor(
      random.chance(0.8) ? random.between(DAYS - 40, DAYS + 2) : random.between(0, DAYS),
    );
    const near = logs.filter(({ occurredAt, voided }) => !voided && occurredAt <= Date.parse(timeOf(day)));
    const { id } = near.reduce((last, log) => (log.occurredAt > last.occurredAt ? log : last));
    const path = `${base}/vehicle/fuel-log/${id}`;
    const mileage = random.pick([0, 1050 + day * 300, 2500 + day * 300, 9_000_000]);
    const correct = (fields: object) =>
      api.put(path, { ...fields, reason: 'Misread', overrideReason: 'Checked' });
    await [
      () => company.save(day, { mileage }),
      () => correct({ fuelAmount: 40 + turn }),
      () => correct({ mileage }),
      () => correct({ occurredAt: timeOf(day - 9) }),
      () => api.post(`${path}/review`, { status: 'void', reason: 'Twice' }),
      () => company.save(day, { oldMeterEnd: 1000 + day * 300, newMeterStart: 900 + day * 300 }),
    ][turn % 6]?.();
    logs = await company.check();
  }
});

test('a deleted business is gone at once, and its rows by the answer', async () => {
  const { api, base, business } = await withHistory();
  const count = async () =>
    (await db.selectFrom('fuelLogs').select('id').where('businessId', '=', business.id).execute()).length;
  const deletion = api.send('DELETE', base, { currentPassword: PASSWORD });
  for (let left = DAYS; left > 0;) {
    left = await count();
    const businesses = await api.get('/business');
    if (left < DAYS) expect(businesses).toEqual([]);
  }
  expect((await deletion).status).toBe(200);
  expect(await db.selectFrom('businesses').select('id').where('id', '=', business.id).execute()).toEqual([]);
  expect(await db.selectFrom('queuedJobs').select('id').where('owner', '=', business.id).execute()).toEqual(
    [],
  );
});

test.runIf(services.database.kind === 'postgres')(
  'writes that wait for one business leave connections for another',
  async () => {
    const [busy, other] = [await createCompany(server.origin), await createCompany(server.origin)];
    const caller = { services, actor: (await findOwnerActor(db, busy.business.id)) as Actor };
    let release = () => {};
    const held = new Promise<void>((resolve) => (release = resolve));
    const writes = Array.from({ length: 12 }, () => transact(caller, () => held));
    expect(await other.addVehicle().finally(release)).toMatchObject({ version: 1 });
    await Promise.all(writes);
  },
);

test('a caller who prefers not to wait is answered while the steps go on', async () => {
  const company = await withHistory();
  const answered = company.api.with({ prefer: 'wait=0' }).put(company.base, { timeZone: 'Asia/Tokyo' });
  // Were the answer to wait for the steps, neither would ever end.
  const between = afterStep(1, () => answered);
  expect(await answered).toMatchObject({ timeZone: 'Asia/Tokyo' });
  await expect.poll(() => stepsLeft(company)).toEqual([]);
  await between();
  expect((await company.check())[0]).toMatchObject({ localDate: '2020-01-02' });
});

test('a late page goes on where the early ones end', async () => {
  const { api, base } = await withHistory();
  const readings = async (query: string) =>
    (await api.get(`${base}/vehicle/fuel-log?sort=-mileage&${query}`)).map(({ mileage }) => mileage);
  const all = [...(await readings('pageSize=1000')), ...(await readings('pageSize=1000&page=2'))];
  expect(all).toEqual(Array.from({ length: DAYS }, (_, index) => all[0] - index * 300));
  expect(await readings('pageSize=25&page=41')).toEqual(all.slice(1000, 1025));
});
