import { cp, mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR } from '@/domain/calendar';
import { buildApp } from '@server/app';
import { copyDataFolder } from '@server/platform/backup/automatic-backups';
import { openDatabase, SQLITE_FILE } from '@server/platform/database/dialects';
import { appliedMigrations, migrate, pendingMigrations } from '@server/platform/database/migrate';
import { newId } from '@server/platform/ids';
import { openPhotoStore, PDF_ENDING, XML_ENDING } from '@server/platform/photos/photo-store';
import { readSettings, type Settings } from '@server/platform/settings';
import { createCompany, logIn, PASSWORD } from '@tests/support/company';
import { startServer } from '@tests/support/server';
import { launch } from '@tests/support/server-process';
import { emptyStorage } from '@tests/support/storage';
import { storedPhotoIds } from '@tests/support/stored-files';

const server = await startServer({ DAILY_BACKUPS: '2', LOG_LEVEL: 'silent' });
const { settings } = server.services;
const backups = join(settings.DATA_DIR, 'backups');
const isEmbedded = !settings.DATABASE_URL;

const namesIn = async (folder: string) => (await readdir(folder).catch(() => [])).sort();

async function emptySettings() {
  const storage = await emptyStorage('');
  onTestFinished(storage.remove);
  return readSettings({ ...storage.settings, LOG_LEVEL: 'silent' });
}

async function jobsAt(instant: string | number) {
  server.clock.set(instant);
  await server.runJobs();
  return namesIn(backups);
}

const daily = (day: string) => expect.stringMatching(`^daily-${day}T\\d{6}Z$`);

test.runIf(!isEmbedded)('PostgreSQL is left to its own backups', async () => {
  expect(await jobsAt(Date.now())).toEqual([]);
});

describe.runIf(isEmbedded)('each day', () => {
  test('a backup is made that can be served, with the photos of a business deleted since', async () => {
    server.clock.set('2031-03-01T08:00:00Z');
    const { api, base, owner, addVehicle, addFill } = await createCompany(server.origin);
    const log = await addFill(await addVehicle(), 1000);
    const { bytes } = await api.send('GET', log.billImage);
    const [name] = await jobsAt(server.clock.now() + HOUR);
    expect(name).toEqual(daily('2031-03-01'));
    const id = log.billImage.split('/').at(-1);
    expect(await stat(join(backups, name, 'photos', id.slice(-2), `${id}.jpg`))).toMatchObject({ nlink: 2 });

    await api.delete(base, { currentPassword: PASSWORD });
    await expect.poll(() => storedPhotoIds(settings.DATA_DIR)).toEqual([]);
    const { DATA_DIR } = await emptySettings();
    await cp(join(backups, name), DATA_DIR, { recursive: true });
    const restored = await launch({ DATA_DIR });
    onTestFinished(async () => void (await restored.stop()));
    const again = await logIn(restored.origin, owner.username);
    expect(await again.api.get(`${base}/vehicle/fuel-log`)).toEqual([log]);
    expect((await again.api.send('GET', log.billImage)).bytes).toEqual(bytes);
  });

  test('the newest are kept, one a day, and a renamed one is left alone', async () => {
    await rm(backups, { recursive: true, force: true });
    await mkdir(join(backups, 'daily-2020-01-01T000000Z-kept'), { recursive: true });
    await mkdir(join(backups, 'daily.partial/photos'), { recursive: true });
    const first = await jobsAt('2031-04-01T01:00:00Z');
    expect(await jobsAt('2031-04-01T22:00:00Z')).toEqual(first);
    await jobsAt('2031-04-02T01:00:00Z');
    expect(await jobsAt('2031-05-20T01:00:00Z')).toEqual([
      'daily-2020-01-01T000000Z-kept',
      daily('2031-04-02'),
      daily('2031-05-20'),
    ]);
  });

  test('a failure is tried again within the day, and 0 makes none', async () => {
    await rm(backups, { recursive: true, force: true });
    await writeFile(backups, 'in the way');
    expect(await jobsAt('2031-06-01T01:00:00Z')).toEqual([]);
    await rm(backups);
    expect(await jobsAt('2031-06-01T03:00:00Z')).toEqual([daily('2031-06-01')]);
    settings.DAILY_BACKUPS = 0;
    expect(await jobsAt('2031-06-02T03:00:00Z')).toEqual([daily('2031-06-01')]);
  });

  test('a copy has every kind of stored file: photos, PDFs and XML invoices', async () => {
    const [from, to] = [await emptySettings(), await emptySettings()];
    await (await openDatabase(from)).close();
    const ids = ['', PDF_ENDING, XML_ENDING].map((ending) => newId() + ending);
    for (const id of ids) await openPhotoStore(from).put(id, Buffer.from(id));
    await copyDataFolder(from.DATA_DIR, to.DATA_DIR);
    for (const id of ids) expect(String(await openPhotoStore(to).get(id))).toBe(id);
  });

  test('a copy ends, and is of one moment, though writes never pause', async () => {
    const { DATA_DIR } = await emptySettings();
    const live = new Sqlite(join(DATA_DIR, SQLITE_FILE));
    live.exec(`pragma journal_mode = wal; pragma synchronous = off;
      create table first (n); create table filler (bytes); create table last (n);
      insert into filler values (zeroblob(8000000))`);
    const write = live.transaction(() =>
      live.exec('insert into first values (1); insert into last values (1)'),
    );
    let writer = setImmediate(function again() {
      write();
      writer = setImmediate(again);
    });
    onTestFinished(() => (clearImmediate(writer), void live.close()));

    await copyDataFolder(DATA_DIR, join(DATA_DIR, 'copy'));
    const copy = new Sqlite(join(DATA_DIR, 'copy', SQLITE_FILE));
    onTestFinished(() => void copy.close());
    const count = (database: Sqlite.Database, table: string) =>
      database.prepare(`select count(*) from ${table}`).pluck().get() as number;
    expect(copy.pragma('integrity_check', { simple: true })).toBe('ok');
    expect(count(copy, 'last')).toBe(count(copy, 'first'));
    expect(count(copy, 'last')).toBeLessThan(count(live, 'last'));
  });
});

describe.runIf(isEmbedded)('before a migration', () => {
  const every = pendingMigrations([]);
  const earlier = every.slice(0, -1);

  /** Brings a data folder up to these migrations, and says which it then has. */
  async function migrationsIn(folder: Settings, wanted?: string[]) {
    const database = await openDatabase(folder);
    if (wanted) await migrate(database, { only: wanted });
    return appliedMigrations(database, database.read).finally(() => database.close());
  }

  const startAndStop = async (folder: Settings, now = Date.now()) =>
    (await buildApp(folder, { now: () => now })).http.close();

  test('the database is backed up as it was, and the last three such backups are kept', async () => {
    const folder = await emptySettings();
    const kept = join(folder.DATA_DIR, 'backups');
    await migrationsIn(folder, earlier);
    for (const year of [2021, 2022, 2023])
      await mkdir(join(kept, `upgrade-${year}-01-01T000000Z`), { recursive: true });
    const now = Date.parse('2031-03-01T08:30:00Z');
    await startAndStop(folder, now);
    await startAndStop(folder, now + DAY);

    const names = await namesIn(kept);
    expect(names).toEqual(
      ['2022-01-01T000000Z', '2023-01-01T000000Z', '2031-03-01T083000Z'].map((time) => `upgrade-${time}`),
    );
    expect(await migrationsIn({ ...folder, DATA_DIR: join(kept, names[2]) })).toEqual(earlier);
    expect(await migrationsIn(folder)).toEqual(every);
  });

  test('a new installation has nothing to back up', async () => {
    const folder = await emptySettings();
    await startAndStop(folder);
    expect(await namesIn(folder.DATA_DIR)).toEqual([SQLITE_FILE]);
  });

  test('if the backup fails, nothing is migrated', async () => {
    const folder = await emptySettings();
    await migrationsIn(folder, earlier);
    await writeFile(join(folder.DATA_DIR, 'backups'), 'in the way');
    await expect(startAndStop(folder)).rejects.toThrow('could not first be backed up');
    expect(await migrationsIn(folder)).toEqual(earlier);
  });
});
