import { readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { HOUR } from '@/domain/calendar';
import type { Database } from '@server/platform/database/database';
import { appliedMigrations, pendingMigrations } from '@server/platform/database/migrate';
import type { Job } from '@server/platform/jobs';
import type { Settings } from '@server/platform/settings';
import { codeOf, messageOf, StartupError } from '@server/platform/startup-error';
import { copyDataFolder } from './copy-data-folder';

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

/** Says where it put the backup, if one was due. Without that way back, the database is not migrated. */
export async function backUpBeforeMigrating(
  settings: Settings,
  database: Database,
  now: number,
): Promise<string | undefined> {
  if (database.kind !== 'sqlite') return undefined;
  const applied = await appliedMigrations(database, database.read);
  if (applied.length === 0 || pendingMigrations(applied).length === 0) return undefined;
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
