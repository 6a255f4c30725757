import { readdir } from 'node:fs/promises';
import { sql } from 'kysely';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { DAY } from '@/domain/calendar';
import { openDatabase } from '@server/platform/database/dialects';
import { newId } from '@server/platform/ids';
import { openPhotoStore } from '@server/platform/photos/photo-store';
import { readSettings } from '@server/platform/settings';
import { startBucketService } from '@tests/support/bucket';
import { Client } from '@tests/support/client';
import {
  createCompany,
  createStaffedCompany,
  fillFields,
  logIn,
  PASSWORD,
  signUp,
  unique,
  vehicleFields,
  type Person,
} from '@tests/support/company';
import { eventually } from '@tests/support/drivers';
import { sendImport } from '@tests/support/imports';
import { launch } from '@tests/support/server-process';
import { connect } from '@tests/support/socket';
import { clusterUrl, emptyStorage } from '@tests/support/storage';

const storage = await emptyStorage(clusterUrl());
afterAll(storage.remove);
const service = await startBucketService();
afterAll(service.stop);
const settings = { ...storage.settings, ...(await service.emptyBucket()) };
// The sweep then warns each time that it runs, which shows how often that is.
await openPhotoStore(readSettings(settings)).files.put('photos/databases/another', Buffer.from('x'));

/** The processes share the database and the bucket, and no folder. */
async function startProcess(overrides = {}) {
  const folder = await emptyStorage('');
  const server = await launch({ ...settings, DATA_DIR: folder.settings.DATA_DIR, ...overrides });
  const close = () => server.stop('SIGKILL').then(folder.remove);
  return { ...server, folder: folder.settings.DATA_DIR, close };
}

const [first, second] = await Promise.all([startProcess(), startProcess()]);
const readyAt = Date.now();
const database = await openDatabase(readSettings(settings));
afterAll(() => Promise.all([first.close(), second.close(), database.close()]));

const viaSecond = ({ api }: Pick<Person, 'api'>) => new Client(second.origin, api.headers);
const either = (index: number) => (index % 2 ? first : second).origin;

async function listenOnSecond(person: Person, businessId: string) {
  const listener = await connect(second.origin, person);
  expect(await listener.join(businessId)).toBe(true);
  await listener.drain();
  const ids: string[] = [];
  listener.socket.on('message', (message) => ids.push(...(message.ids ?? [])));
  const ended = new Promise((resolve) => listener.socket.on('disconnect', resolve));
  return { ...listener, ids, ended, hears: (id: string) => eventually(() => expect(ids).toContain(id)) };
}

test('a log saved on one process appears live through the other, photo included', async () => {
  const company = await createStaffedCompany(first.origin);
  const { base, business, supervisor, operator, vehicle, otherVehicle } = company;
  const listener = await listenOnSecond(supervisor, business.id);
  const outOfScope = await company.addFill(otherVehicle, 1000);
  const log = await company.addFill(vehicle, 1000, 40, {}, operator);

  await listener.hears(log.id);
  expect(listener.ids).not.toContain(outOfScope.id);
  expect(
    (await listener.drain()).filter(({ type, ids }) => type === 'created' && ids?.includes(log.id)),
  ).toEqual([{ businessId: business.id, resource: 'fuel-logs', type: 'created', ids: [log.id] }]);
  expect(await viaSecond(supervisor).get(`${base}/vehicle/fuel-log`)).toMatchObject([
    { id: log.id, billImage: log.billImage },
  ]);
  const { status, bytes } = await viaSecond(supervisor).send('GET', log.billImage);
  expect([status, bytes.subarray(0, 2).toString('hex')]).toEqual([200, 'ffd8']);
  expect(bytes).toEqual((await operator.api.send('GET', log.billImage)).bytes);
  expect([await readdir(first.folder), await readdir(second.folder)]).toEqual([[], []]);
});

test('a log sent to both at once is saved once', async () => {
  const { api, base, addVehicle } = await createCompany(first.origin);
  const path = `${base}/vehicle/${(await addVehicle()).id}/fuel-log`;
  const fill = await fillFields(1000, 40, { id: newId() });
  const [one, other] = await Promise.all([api.post(path, fill), viaSecond({ api }).post(path, fill)]);
  expect(other).toEqual(one);
  expect(await api.get(`${base}/vehicle/fuel-log`)).toEqual([one]);
  expect((await api.send('GET', one.billImage)).status).toBe(200);
});

test('a change of rights on one process moves the sockets of the other before the next message', async () => {
  const { api, base, business, owner, admin, supervisor, vehicle, addVehicle } = await createStaffedCompany(
    first.origin,
  );
  const [witness, demoted, removed] = [
    await listenOnSecond(owner, business.id),
    await listenOnSecond(admin, business.id),
    await listenOnSecond(supervisor, business.id),
  ];
  await api.put(`${base}/user/${admin.id}`, { role: 3 });
  await api.delete(`${base}/user/${supervisor.id}`);
  const { id } = await addVehicle({ fleetId: vehicle.fleetId });

  await witness.hears(id);
  await demoted.drain();
  expect(demoted.notifications).toContainEqual({ code: 'rightsChanged', businessId: business.id });
  expect(await removed.ended).toBe('io server disconnect');
  expect([...demoted.ids, ...removed.ids]).not.toContain(id);
});

test('a session holds on both processes, and ends on both', async () => {
  const { owner, business } = await createCompany(first.origin);
  const [phone, laptop] = [
    await logIn(second.origin, owner.username),
    await logIn(first.origin, owner.username),
  ];
  const [onPhone, onLaptop] = [
    await listenOnSecond(phone, business.id),
    await listenOnSecond(laptop, business.id),
  ];
  await laptop.api.post('/auth/logout');
  expect(await onLaptop.ended).toBe('io server disconnect');
  expect(await viaSecond(laptop).refusal('GET', '/account')).toEqual([401, 'unauthenticated']);
  await phone.api.get('/account');

  // So many that the order to end them is too long for a PostgreSQL notification.
  const more = Array.from({ length: 300 }, () => ({ id: newId(), tokenHash: newId(), accountId: owner.id }));
  const sessions = more.map((session) => ({ ...session, lifetime: DAY, expiresAt: Date.now() + DAY }));
  await database.write.insertInto('sessions').values(sessions).execute();
  await owner.api.put('/account', { currentPassword: PASSWORD, newPassword: 'another horse 10' });
  expect(await onPhone.ended).toBe('io server disconnect');
  expect(await phone.api.refusal('GET', '/account')).toEqual([401, 'unauthenticated']);
});

test('the progress of an import and of an export reaches a socket on the other process', async () => {
  const company = await createCompany(first.origin);
  const { notifications } = await listenOnSecond(company.owner, company.business.id);
  const sheet = 'Vehicle,Date,Odometer (km),Litres,Total\n7,2025-03-04,1400,40,50';
  await sendImport(company, sheet, { createVehicles: true, progressId: 'in' });
  await company.api.send('GET', `${company.base}/export/fuel-logs?progressId=out`);
  await eventually(() =>
    expect(notifications.at(-1)).toEqual({ code: 'downloadProgress', progressId: 'out', fraction: 1 }),
  );
  expect(notifications).toContainEqual(expect.objectContaining({ code: 'importProgress', progressId: 'in' }));
});

test('failed logins count together', async () => {
  const { username } = await signUp(first.origin);
  const attempts = Array.from({ length: 16 }, (_, index) =>
    new Client(either(index)).refusal('POST', '/auth/login', { username, password: 'wrong' }),
  );
  expect((await Promise.all(attempts)).sort()).toEqual([
    ...Array(10).fill([401, 'wrongCredentials']),
    ...Array(6).fill([429, 'tooManyAttempts']),
  ]);
});

test("a plan's limit holds, and a username is taken once, when both are asked at once", async () => {
  const { api, base } = await createCompany(first.origin, { plan: 'free' });
  const additions = Array.from({ length: 12 }, (_, index) =>
    new Client(either(index), api.headers).refusal('POST', `${base}/vehicle`, vehicleFields()),
  );
  expect((await Promise.all(additions)).sort()).toEqual([
    ...Array(3).fill([200]),
    ...Array(9).fill([403, 'planLimit']),
  ]);

  const username = unique('user');
  const signUps = await Promise.allSettled(
    [0, 1, 2, 3].map((index) => signUp(either(index), { username, email: `${unique()}@example.com` })),
  );
  expect(signUps.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
});

test('a process that stopped hearing the others drops its sockets, and then hears again', async () => {
  const { owner, business, addVehicle } = await createCompany(first.origin);
  const listeners = sql`
    from pg_stat_activity
    where datname = current_database() and application_name = 'tanqueo relay listener'
      and state = 'idle' and query like 'listen%'`;
  const listenerIds = async () =>
    (await sql<{ pid: number }>`select pid ${listeners}`.execute(database.read)).rows;
  for (let round = 0; round < 3; round++) {
    const { ended } = await eventually(async () => {
      const listener = await listenOnSecond(owner, business.id);
      const { id } = await addVehicle();
      await expect.poll(() => listener.ids, { timeout: 1000 }).toContain(id);
      return listener;
    });
    await sql`select pg_terminate_backend(pid) ${listeners}`.execute(database.write);
    expect(await ended).toBe('transport close');
    await eventually(async () => expect(await listenerIds()).toHaveLength(2));
  }
});

test('a bucket that refuses gives a clear error, and no log', async () => {
  const { api, base, addVehicle } = await createCompany(first.origin);
  const vehicle = await addVehicle();
  const misconfigured = await startProcess({ S3_SECRET_KEY: 'mistyped' });
  onTestFinished(misconfigured.close);
  const client = new Client(misconfigured.origin, api.headers);
  const path = `${base}/vehicle/${vehicle.id}/fuel-log`;
  expect(await client.refusal('POST', path, await fillFields(1000))).toEqual([503, 'storageUnavailable']);
  expect(await api.get(`${base}/vehicle/fuel-log`)).toEqual([]);
  const log = await api.post(path, await fillFields(1000));
  expect(await client.refusal('GET', log.billImage)).toEqual([503, 'storageUnavailable']);
  expect(misconfigured.output()).toContain('SignatureDoesNotMatch');
});

test('a timed job takes its turn on one process only', async () => {
  // Processes look for due jobs every ten seconds, and this one is always due. By such a turn, both have looked.
  const frequent = database.read
    .selectFrom('jobRuns')
    .select('startedAt')
    .where('name', '=', 'payment-confirmations');
  await eventually(async () =>
    expect((await frequent.executeTakeFirst())?.startedAt).toBeGreaterThan(readyAt + 15_000),
  );
  expect((first.output() + second.output()).match(/Another database has used/g)).toHaveLength(1);
});

test('processes that start together on an empty database all migrate it and serve', async () => {
  const empty = await emptyStorage(clusterUrl());
  const starts = await Promise.allSettled([0, 1, 2, 3].map(() => launch(empty.settings)));
  const servers = starts.flatMap((start) => (start.status === 'fulfilled' ? start.value : []));
  onTestFinished(() => Promise.all(servers.map((server) => server.stop('SIGKILL'))).then(empty.remove));
  expect(starts.filter(({ status }) => status === 'rejected')).toEqual([]);
  const { username } = await signUp(servers[0]?.origin ?? '');
  for (const { origin } of servers) await logIn(origin, username);
});
