import { copyFile, link, mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { HOUR } from '@/domain/calendar';
import type { Database } from '@server/platform/database/database';
import { SQLITE_FILE } from '@server/platform/database/dialects';
import { appliedMigrations, pendingMigrations } from '@server/platform/database/migrate';
import type { Job } from '@server/platform/jobs';
import { idOfFile } from '@server/platform/photos/photo-store';
import type { Progress } from '@server/platform/progress';
import type { Settings } from '@server/platform/settings';
import { codeOf, messageOf, StartupError } from '@server/platform/startup-error';

/** Something that is deleted while the copy is made is no fault. */
function unlessGone(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error;
}

/** Some pages at a time, through a connection of its own, so that the server goes on answering. */
async function copyDatabase(from: string, to: string): Promise<void> {
  const { default: Sqlite } = await import('better-sqlite3');
  const source = new Sqlite(from, { fileMustExist: true, timeout: 30_000 });
  try {
    // An open read fixes the moment. Without one, SQLite begins the copy again after each write.
    source.exec('begin; select count(*) from sqlite_master');
    await source.backup(to);
  } finally {
    source.close();
  }
}

/** A stored photo or document never changes, so a hard link is as good as a copy, and takes no room. */
async function linkPhotos(from: string, to: string): Promise<void> {
  const entries = await readdir(from, { withFileTypes: true }).catch(unlessGone);
  if (!entries) return;
  await mkdir(to);
  for (const entry of entries) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) await linkPhotos(source, target);
    else if (idOfFile(entry.name))
      await link(source, target).catch(() => copyFile(source, target).catch(unlessGone));
  }
}

/** Makes another data folder, with the SQLite database as of one moment and the photos beside it. */
export async function copyDataFolder(from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true, mode: 0o700 });
  // In this order, because a photo is stored before the row that names it.
  await copyDatabase(join(from, SQLITE_FILE), join(to, SQLITE_FILE));
  await linkPhotos(join(from, 'photos'), join(to, 'photos'));
}

type Kind = 'daily' | 'upgrade';

const UPGRADES_KEPT = 3;

function backupsFolder({ DATA_DIR }: Settings): string {
  return join(DATA_DIR, 'backups');
}

/** Such as `daily-2026-03-01T040000Z`. Names sort by time, and every file system takes them. */
function nameOf(kind: Kind, instant: number): string {
  return `${kind}-${new Date(instant).toISOString().replace(/:|\.\d+/g, '')}`;
}

/** Oldest first. A folder that someone has renamed is no longer ours to count or remove. */
async function backupsOf(settings: Settings, kind: Kind): Promise<string[]> {
  const names = await readdir(backupsFolder(settings)).catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return [];
    throw error;
  });
  return names.filter((name) => new RegExp(`^${kind}-[\\d-]{10}T\\d{6}Z$`).test(name)).sort();
}

/** A backup gets its name only when it is whole, and only then do older ones go. */
async function takeBackup(settings: Settings, kind: Kind, instant: number, kept: number): Promise<string> {
  const inFolder = (name: string): string => join(backupsFolder(settings), name);
  const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });
  const [name, partial] = [nameOf(kind, instant), inFolder(`${kind}.partial`)];
  await remove(partial);
  try {
    await copyDataFolder(settings.DATA_DIR, partial);
    await remove(inFolder(name));
    await rename(partial, inFolder(name));
  } finally {
    await remove(partial);
  }
  const others = (await backupsOf(settings, kind)).filter((other) => other !== name);
  for (const old of others.reverse().slice(kept - 1)) await remove(inFolder(old));
  return inFolder(name);
}

/**
 * Backs up before a migration, if one is due, and returns the backup's path. If the backup fails, the database is not
 * migrated.
 */
export async function backUpBeforeMigrating(
  settings: Settings,
  database: Database,
  now: number,
  progress?: Progress,
): Promise<string | undefined> {
  if (database.kind !== 'sqlite') return undefined;
  const applied = await appliedMigrations(database, database.read);
  if (applied.length === 0 || pendingMigrations(applied).length === 0) return undefined;
  progress?.('Backing up the database before its upgrade.');
  return takeBackup(settings, 'upgrade', now, UPGRADES_KEPT).catch((cause: unknown) => {
    throw new StartupError(
      `The database was not migrated, because it could not first be backed up to ${backupsFolder(settings)}: ${messageOf(cause)}.`,
      { cause },
    );
  });
}

/** One for each UTC day on which the server runs. It looks every hour, so that a failure is soon tried again. */
export const dailyBackup: Job = {
  name: 'daily-backup',
  every: HOUR,
  async run({ settings, database, now, log }) {
    if (database.kind !== 'sqlite' || settings.DAILY_BACKUPS === 0) return;
    const instant = now();
    const today = `daily-${new Date(instant).toISOString().slice(0, 10)}`;
    if ((await backupsOf(settings, 'daily')).some((name) => name.startsWith(today))) return;
    const folder = await takeBackup(settings, 'daily', instant, settings.DAILY_BACKUPS);
    log.info({ folder }, 'The daily backup was made');
  },
};
