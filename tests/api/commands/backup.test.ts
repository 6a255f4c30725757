import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase, untyped } from '@server/platform/database/database';
import { readSettings } from '@server/platform/settings';
import { createStaffedCompany, logIn } from '@tests/support/company';
import { launch, runCommand, startServerProcess } from '@tests/support/server-process';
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

async function storage(clusterUrl?: string) {
  const { settings, remove } = await emptyStorage(clusterUrl);
  onTestFinished(remove);
  return settings;
}

test('a backup taken while serving restores whole, to either database, and a damaged one not at all', async () => {
  const server = await startServerProcess();
  onTestFinished(() => server.close());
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
