import { once } from 'node:events';
import { readdir, readFile, utimes, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY } from '@/domain/calendar';
import { jobs } from '@server/catalog';
import { untyped } from '@server/platform/database/database';
import { openDatabase } from '@server/platform/database/dialects';
import { readSettings } from '@server/platform/settings';
import { backupOf, entriesOf } from '@tests/support/backup-file';
import { createStaffedCompany, logIn } from '@tests/support/company';
import { launch, runCommand, spawnCommand, startServerProcess } from '@tests/support/server-process';
import { emptyStorage } from '@tests/support/storage';

async function everyRow(settings: Record<string, string>) {
  const database = await openDatabase(readSettings(settings));
  const tables: Record<string, string[]> = {};
  for (const { name } of await database.read.introspection.getTables()) {
    const rows = await untyped(database.read).selectFrom(name).selectAll().execute();
    // Timed jobs and live updates go on in the server that is being backed up.
    if (!['jobRuns', 'socket_io_attachments'].includes(name))
      tables[name] = rows.map((row) => JSON.stringify(row)).sort();
  }
  await database.close();
  return tables;
}

/** Timed jobs begin ten seconds after a start, and what they write could come between a backup and its comparison. */
async function postponeTimedJobs(settings: Record<string, string>) {
  const database = await openDatabase(readSettings(settings));
  const startedAt = Date.now() + DAY;
  await database.write
    .insertInto('jobRuns')
    .values(jobs.map(({ name }) => ({ name, startedAt })))
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ startedAt }))
    .execute();
  await database.close();
}

async function storage(clusterUrl?: string) {
  const { settings, remove } = await emptyStorage(clusterUrl);
  onTestFinished(remove);
  return settings;
}

test('a backup taken while serving restores whole, to either database, and a damaged one not at all', async () => {
  const server = await startServerProcess();
  onTestFinished(() => server.close());
  await postponeTimedJobs(server.settings);
  const { api, base, operator, vehicle, addFill } = await createStaffedCompany(server.origin);
  const log = await addFill(vehicle, 1000, 40, { notes: 'Ñandú 油' }, operator);
  const file = join(server.settings.DATA_DIR, 'backup.tar.gz');
  expect(await runCommand(['backup', file], server.settings)).toMatchObject({
    code: 0,
    output: expect.stringContaining('2 photos'),
  });
  const original = await everyRow(server.settings);
  expect(original.fuelLogs).toHaveLength(1);

  const target = await storage();
  const cut = `${file}.cut`;
  await writeFile(cut, (await readFile(file)).subarray(0, -600));
  for (const damaged of [cut, `${file}.absent`, import.meta.filename]) {
    expect(await runCommand(['restore', damaged], target)).toEqual({
      code: 1,
      output: expect.stringMatching(/^.* could not be restored: .*\n$/),
    });
  }

  // In the PostgreSQL run, the second target is SQLite.
  for (const settings of [target, await storage('')]) {
    expect(await runCommand(['restore', file], settings)).toMatchObject({ code: 0 });
    expect(await everyRow(settings)).toEqual(original);
  }
  expect((await runCommand(['restore', file], target)).output).toContain('has data');

  const restored = await launch(target);
  onTestFinished(async () => void (await restored.stop()));
  const driver = await logIn(restored.origin, operator.username);
  expect(await driver.api.get(`${base}/vehicle/fuel-log`)).toEqual([log]);
  expect((await driver.api.send('GET', log.billImage)).bytes).toEqual(
    (await api.send('GET', log.billImage)).bytes,
  );
});

test('an installation that was never started has nothing to back up', async () => {
  const settings = await storage();
  const outcome = await runCommand(['backup', join(settings.DATA_DIR, 'backup.tar.gz')], settings);
  expect(outcome).toEqual({ code: 1, output: expect.stringContaining('nothing to back up') });
});

test('another application’s table is not backed up, dropped or restored', async () => {
  const server = await startServerProcess();
  onTestFinished(() => server.close());
  await server.stop();
  const { settings } = server;
  const database = await openDatabase(readSettings(settings));
  await sql`create table invoices (total integer)`.execute(database.write);
  await sql`insert into invoices values (7)`.execute(database.write);
  await database.close();

  const file = join(settings.DATA_DIR, 'backup.tar.gz');
  await runCommand(['backup', file], settings);
  const { 'end.json': end, ...entries } = await entriesOf(await readFile(file));
  expect(Object.keys(entries)).not.toContain('tables/invoices/1.json');

  // Format 1 took every table of the schema.
  const foreign = { 'tables/invoices/1.json': [{ total: 8 }], 'end.json': { ...end, rows: end.rows + 1 } };
  await writeFile(file, await backupOf({ ...entries, ...foreign }));
  expect(await runCommand(['restore', file], settings)).toMatchObject({ code: 0 });
  expect((await everyRow(settings)).invoices).toEqual(['{"total":7}']);
});

test.skipIf(process.platform === 'win32')(
  'an interrupted backup leaves no file, and the next removes what a killed one left',
  async () => {
    const server = await startServerProcess();
    onTestFinished(() => server.close());
    await createStaffedCompany(server.origin).then(({ vehicle, addFill }) => addFill(vehicle, 1000));
    // A bucket that never answers holds the backup at its first photo.
    const bucket = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void bucket.close().closeAllConnections());
    await once(bucket, 'listening');
    const stalled = {
      ...server.settings,
      S3_URL: `http://127.0.0.1:${bucket.address().port}/photos`,
      S3_ACCESS_KEY: 'a',
      S3_SECRET_KEY: 'b',
    };
    const { DATA_DIR: folder } = await storage('');

    for (const signal of ['SIGINT', 'SIGKILL'] as const) {
      const { child, ended } = spawnCommand(['backup', join(folder, signal)], stalled);
      await vi.waitFor(async () => expect(await readdir(folder)).toHaveLength(1), 30_000);
      child.kill(signal);
      await ended;
      expect(await readdir(folder)).toEqual(signal === 'SIGINT' ? [] : ['SIGKILL.tanqueo.partial']);
    }
    await utimes(join(folder, 'SIGKILL.tanqueo.partial'), 0, 0);
    await runCommand(['backup', join(folder, 'whole')], server.settings);
    expect(await readdir(folder)).toEqual(['whole']);
  },
);
