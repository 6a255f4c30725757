import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { DEMO_LOGINS, DEMO_PASSWORD } from '@server/demo/cast';
import { untyped } from '@server/platform/database/database';
import { openDatabase } from '@server/platform/database/dialects';
import { openPhotoStore, photoKey } from '@server/platform/photos/photo-store';
import { photoIdOf } from '@server/platform/photos/photos';
import { readSettings } from '@server/platform/settings';
import { startBucketService } from '@tests/support/bucket';
import { Client } from '@tests/support/client';
import { createCompany, fillFields, logIn } from '@tests/support/company';
import { launch, runCommand } from '@tests/support/server-process';
import { clusterUrl, emptyStorage } from '@tests/support/storage';
import { storedPhotoIds } from '@tests/support/stored-files';

type Environment = Record<string, string>;

const service = await startBucketService();
afterAll(service.stop);

async function storage(cluster: string) {
  const { settings, remove } = await emptyStorage(cluster);
  onTestFinished(remove);
  return settings;
}

async function serve(settings: Environment, command?: string) {
  const server = await launch(settings, command);
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  return server;
}

async function everyRow(settings: Environment) {
  const database = await openDatabase(readSettings(settings));
  const tables: Record<string, string[]> = {};
  for (const { name } of await database.read.introspection.getTables()) {
    const rows = await untyped(database.read).selectFrom(name).selectAll().execute();
    tables[name] = rows.map((row) => JSON.stringify(row)).sort();
  }
  await database.close();
  return tables;
}

const refusal = (text: string) => ({
  code: 1,
  output: expect.stringMatching(new RegExp(`^[^\n]*${text}[^\n]*\n$`)),
});

test('the demo company moves to PostgreSQL and a bucket with every row, photo and answer', async () => {
  const home = join((await storage('')).DATA_DIR, 'data');
  const source = { DATA_DIR: `${home}-demo` };
  const before = await serve({ DATA_DIR: home }, 'demo');
  const { api } = await logIn(before.origin, DEMO_LOGINS.Administrator, DEMO_PASSWORD);
  const base = `/business/${(await api.get('/business'))[0].id}`;
  const paths = ['/vehicle', '/user', '/vehicle/fuel-log?withTotals=true&pageSize=200', '/report/dashboard'];
  const answers = (client: Client) =>
    Promise.all(paths.map(async (path) => (await client.send('GET', base + path)).body));
  const expected = await answers(api);
  expect(expected.map(({ success }) => success)).toEqual(paths.map(() => true));
  await before.stop();
  const original = await everyRow(source);
  const photoIds = await storedPhotoIds(source.DATA_DIR);
  expect(original.fuelLogs?.length).toBeGreaterThan(500);
  expect(photoIds.length).toBeGreaterThan(10);

  const target = { ...(await storage(clusterUrl())), ...(await service.emptyBucket()) };
  const files = await readdir(source.DATA_DIR);
  expect(await runCommand(['move'], { ...target, ...source })).toEqual({
    code: 0,
    output: expect.stringContaining(`${photoIds.length} photos to the bucket`),
  });
  expect(await readdir(source.DATA_DIR)).toEqual(files);
  expect(await everyRow(target)).toEqual(original);
  expect(await everyRow(source)).toEqual(original);

  // From an empty folder, and with the session from before the move.
  const moved = new Client((await serve(target)).origin, api.headers);
  expect(await answers(moved)).toEqual(expected);
  const folder = openPhotoStore(readSettings(source));
  for (const id of photoIds)
    expect(
      (await moved.send('GET', `/photo/${id}`)).bytes.equals((await folder.get(id)) ?? Buffer.alloc(0)),
      id,
    ).toBe(true);
  const [vehicle] = expected[0].data;
  const fill = await fillFields(vehicle.mileage + 300, 20, { overrideReason: 'After the move' });
  await moved.post(`${base}/vehicle/${vehicle.id}/fuel-log`, fill);
});

test('a move that cannot be made says why, and can be made once that is mended', async () => {
  const source = await storage('');
  const { DATABASE_URL } = await storage(clusterUrl());
  const settings = { ...source, DATABASE_URL, ...(await service.emptyBucket()) };
  const move = (changes = {}) => runCommand(['move'], { ...settings, ...changes });
  expect(await move()).toEqual(refusal('nothing to move'));

  const server = await serve(source);
  const { addFill, addVehicle } = await createCompany(server.origin);
  const log = await addFill(await addVehicle(), 1000);
  expect(await move()).toEqual(refusal('Stop Tanqueo first'));
  await server.stop('SIGKILL');
  expect(await move({ DATABASE_URL: '' })).toEqual(refusal('Set DATABASE_URL'));
  expect(await move({ DATABASE_URL: `${DATABASE_URL}_absent` })).toEqual(
    refusal('DATABASE_URL cannot be opened'),
  );
  expect(await move({ S3_SECRET_KEY: 'mistyped' })).toEqual(
    refusal('Nothing was moved: the bucket at S3_URL'),
  );
  expect(await everyRow(settings)).toEqual({});

  await rm(join(source.DATA_DIR, photoKey(photoIdOf(log.panelImage))));
  expect(await move()).toEqual({ code: 0, output: expect.stringContaining('1 photos were in neither') });
  expect(await move()).toEqual(refusal('has data'));
});

test.each(['folder', 'bucket'])(
  'the database moves alone, when photos are to stay in their %s',
  async (place) => {
    const source = { ...(await storage('')), ...(place === 'bucket' && (await service.emptyBucket())) };
    const before = await serve(source);
    const { api, addFill, addVehicle } = await createCompany(before.origin);
    const log = await addFill(await addVehicle(), 1000);
    const { bytes } = await api.send('GET', log.billImage);
    await before.stop();

    const settings = { ...source, DATABASE_URL: (await storage(clusterUrl())).DATABASE_URL };
    expect(await runCommand(['move'], settings)).toEqual({
      code: 0,
      output: expect.not.stringContaining('neither'),
    });
    const moved = new Client((await serve(settings)).origin, api.headers);
    expect(await moved.send('GET', log.billImage)).toMatchObject({ status: 200, bytes });
  },
);
