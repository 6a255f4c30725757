import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { untyped } from '@server/platform/database/database';
import { openDatabase } from '@server/platform/database/dialects';
import { readSettings } from '@server/platform/settings';
import { backupOf } from '@tests/support/backup-file';
import { Client } from '@tests/support/client';
import { createCompany } from '@tests/support/company';
import { runCommand, startServerProcess } from '@tests/support/server-process';

async function started() {
  const server = await startServerProcess();
  onTestFinished(() => server.close());
  return server;
}

const oneLine = (text: string) => ({
  code: 1,
  output: expect.stringMatching(new RegExp(`^[^\n]*${text}[^\n]*\n$`)),
});

test.each([
  ['PORT', 'eighty'],
  ['PUBLIC_URL', 'fuel.example.com'],
  ['PUBLIC_URL', 'https://example.com/fuel'],
  ['SIGNUP', 'sometimes'],
  ['TRUST_PROXY', 'maybe'],
  ['DATABASE_URL', 'mysql://user:secret@127.0.0.1/fuel'],
  ['SMTP_URL', 'mail.example.com'],
  ['S3_URL', 'http://127.0.0.1/bucket'],
  ['PRICE_PRO', '0'],
  ['DAILY_BACKUPS', '-1'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(name);
  expect(() => readSettings({ [name]: value })).not.toThrow('secret');
});

test('a bad setting, a busy port and an unusable data folder each get one line', async () => {
  const { origin, settings, output } = await started();
  expect(output()).toContain('no payment provider is set');
  const { port } = new URL(origin);
  expect(await runCommand(['serve'], { ...settings, PORT: 'x' })).toEqual(oneLine('PORT'));
  expect(await runCommand(['serve'], { ...settings, PORT: port })).toEqual(oneLine(`Port ${port} is in use`));
  const file = join(settings.DATA_DIR, 'a-file');
  await writeFile(file, '');
  expect(await runCommand(['serve'], { DATA_DIR: file })).toEqual(oneLine('DATA_DIR'));
});

test('sessions, logs and photos outlive the process', async () => {
  const server = await started();
  const { api, base, addVehicle, addFill } = await createCompany(server.origin);
  const log = await addFill(await addVehicle(), 1000);
  const { bytes } = await api.send('GET', log.billImage);
  await server.stop('SIGKILL');
  await server.start();
  expect(await api.get(`${base}/vehicle/fuel-log`)).toEqual([log]);
  expect((await api.send('GET', log.billImage)).bytes).toEqual(bytes);
});

// On Windows one process cannot ask another to stop: every signal kills.
describe.skipIf(process.platform === 'win32')('stopping', () => {
  async function withStalledUpload() {
    const server = await started();
    const { api, base } = await createCompany(server.origin);
    const headers = {
      ...api.headers,
      'content-type': 'application/json',
      'content-length': 100,
      expect: '100-continue',
    };
    const upload = request(`${server.origin}/api${base}/vehicle`, { method: 'POST', headers });
    await once(
      upload.on('error', () => {}),
      'continue',
    );
    upload.write('{');
    return server;
  }

  test('does not wait for good for an upload that has stalled', async () => {
    expect((await (await withStalledUpload()).stop()).code).toBe(0);
  });

  test('is at once after a second signal', async () => {
    const server = await withStalledUpload();
    const stopped = server.stop('SIGINT');
    await vi.waitFor(() => expect(server.output()).toContain('Interrupt again'), 20_000);
    await setTimeout(600);
    void server.stop('SIGINT');
    expect((await stopped).code).toBe(1);
  });
});

test('data from a newer release is not opened', async () => {
  const server = await started();
  await server.stop();
  const database = await openDatabase(readSettings(server.settings));
  await untyped(database.write)
    .insertInto('kysely_migration')
    .values({ name: '9999-later', timestamp: '' })
    .execute();
  await database.close();
  expect(await runCommand(['serve'], server.settings)).toEqual(oneLine('newer release'));
  expect(await runCommand(['reset-password', 'someone'], server.settings)).toEqual(oneLine('newer release'));

  const file = join(server.settings.DATA_DIR, 'backup.tar.gz');
  expect(await runCommand(['backup', file], server.settings)).toEqual(oneLine('newer release'));
  const manifest = { application: 'tanqueo', format: 1, createdAt: '', migrations: ['9999-later'] };
  await writeFile(file, await backupOf({ 'manifest.json': manifest }));
  const elsewhere = { DATA_DIR: join(server.settings.DATA_DIR, 'elsewhere') };
  expect(await runCommand(['restore', file], elsewhere)).toEqual(oneLine('backup is from a newer release'));
});

test('health follows the database', async () => {
  const { origin, settings } = await started();
  const database = await openDatabase(readSettings(settings));
  onTestFinished(() => database.close());
  const health = () => new Client(origin).refusal('GET', '/health');
  await database.write.schema.alterTable('accounts').renameTo('lost').execute();
  expect(await health()).toEqual([503, 'storageUnavailable']);
  await database.write.schema.alterTable('lost').renameTo('accounts').execute();
  expect(await health()).toEqual([200]);
});
