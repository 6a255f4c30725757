import { cp } from 'node:fs/promises';
import { sql } from 'kysely';
import { afterAll, describe, expect, test } from 'vitest';
import { restoreBackup } from '@server/platform/backup/restore-backup';
import { openDatabase, type Database } from '@server/platform/database/database';
import { appliedMigrations, migrate } from '@server/platform/database/migrate';
import { openPhotoStore } from '@server/platform/photos/photo-store';
import { readSettings } from '@server/platform/settings';
import { fixturePath, readAll, readFixture } from '@tests/compatibility/fixtures';
import { fillFields, logIn } from '@tests/support/company';
import { startServer } from '@tests/support/server';
import { emptyStorage } from '@tests/support/storage';

const { madeAt, origin, base, logins, answers, photos } = readFixture('expected.json');

type Environment = Record<string, string>;

async function storage(clusterUrl?: string) {
  const { settings, remove } = await emptyStorage(clusterUrl);
  afterAll(remove);
  return settings;
}

async function withDatabase<Result>(settings: Environment, run: (database: Database) => Promise<Result>) {
  const database = await openDatabase(readSettings(settings));
  return run(database).finally(() => database.close());
}

async function copiedFolder() {
  const settings = await storage('');
  await cp(fixturePath('data'), settings.DATA_DIR, { recursive: true });
  return settings;
}

async function restoredBackup() {
  const settings = await storage();
  const store = openPhotoStore(readSettings(settings));
  await withDatabase(settings, (database) => restoreBackup(database, store, fixturePath('backup.tar.gz')));
  return settings;
}

describe.each([
  ['data folder', copiedFolder],
  ['backup', restoredBackup],
])('a %s of format 1', async (_name, open) => {
  const server = await startServer({ ...(await open()), PUBLIC_URL: origin });
  server.clock.set(madeAt);
  const { api } = await logIn(server.origin, logins.owner, logins.password);

  test('reads as it did when it was written, photos included', async () => {
    const read = await readAll(api, Object.keys(answers));
    expect(read.answers).toMatchObject(answers);
    expect(read.photos).toEqual(photos);
    expect(Object.keys(photos).length).toBeGreaterThan(10);
  });

  test('keeps its API token, and takes the next log', async () => {
    const program = api.with({ authorization: `Bearer ${logins.apiToken}` });
    const [truck] = await program.get(`${base}/vehicle?q=PBA-1234`);
    const fill = await fillFields(2300, 40, { occurredAt: '2025-04-01T15:00:00Z' });
    expect(await api.post(`${base}/vehicle/${truck.id}/fuel-log`, fill)).toMatchObject({
      distance: 500,
      economy: 12.5,
    });
  });
});

describe('the migrations of format 1', async () => {
  const [old, fresh] = [await copiedFolder(), await storage('')];
  const schemaOf = async ({ read }: Database) =>
    (await sql`select name, sql from sqlite_master where name not like 'sqlite%' order by name`.execute(read))
      .rows;

  // A migration's fingerprint does not cover the builders that it calls.
  test('still build the same tables', async () => {
    const names = await withDatabase(old, (database) => appliedMigrations(database, database.read));
    await withDatabase(fresh, (database) => migrate(database, names));
    expect(await withDatabase(fresh, schemaOf)).toEqual(await withDatabase(old, schemaOf));
  });
});
