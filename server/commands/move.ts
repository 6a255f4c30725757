import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { requireUnused, restoreBackup } from '@server/platform/backup/restore-backup';
import { writeBackup } from '@server/platform/backup/write-backup';
import { chunksOf } from '@server/platform/database/chunks';
import type { Database } from '@server/platform/database/database';
import { SQLITE_FILE } from '@server/platform/database/dialects';
import { appliedMigrations, requireKnownMigrations } from '@server/platform/database/migrate';
import { isOpenElsewhere } from '@server/platform/database/sqlite-connection';
import { openPhotoStore } from '@server/platform/photos/photo-store';
import { withProgress } from '@server/platform/progress';
import type { Settings } from '@server/platform/settings';
import { StartupError } from '@server/platform/startup-error';
import { withDatabase } from './with-database';

const FAILURE = 'Nothing was moved';
const PHOTOS_AT_ONCE = 16;

/** Copies the folder's photos to the bucket. A photo that is missing from the folder may be in the bucket already. */
function copyPhotos(source: Database, settings: Settings): Promise<{ present: number; missing: number }> {
  const [folder, bucket] = [openPhotoStore({ ...settings, S3_URL: undefined }), openPhotoStore(settings)];
  const counts = { present: 0, missing: 0 };
  async function copy(id: string): Promise<void> {
    const bytes = await folder.get(id);
    if (bytes) await bucket.put(id, bytes);
    const isPresent = bytes ?? (await bucket.get(id));
    counts[isPresent ? 'present' : 'missing'] += 1;
  }
  return source.snapshot(async (snapshot) => {
    for await (const rows of source.scan(snapshot, 'photos')) {
      for (const chunk of chunksOf(rows, PHOTOS_AT_ONCE))
        await Promise.all(chunk.map(({ id }) => copy(id as string)));
    }
    return counts;
  });
}

/**
 * The rows are copied through a backup without photos, so that all or none arrive, and are then migrated to this
 * release.
 */
async function copyRows(source: Database, target: Database, settings: Settings): Promise<number> {
  const file = join(settings.DATA_DIR, 'move.tar.gz');
  const noPhotos = { ...openPhotoStore(settings), get: async () => undefined };
  try {
    await writeBackup(source, noPhotos, file);
    return (await withProgress((progress) => restoreBackup(target, noPhotos, file, progress))).rows;
  } finally {
    await rm(file, { force: true });
  }
}

async function copyAll(source: Database, target: Database, settings: Settings): Promise<void> {
  requireKnownMigrations(await appliedMigrations(source, source.read), 'The database');
  await requireUnused(target, target.read);
  // Photos first: a row must never name one that is not there.
  const photos = settings.S3_URL ? await copyPhotos(source, settings) : undefined;
  const rows = await copyRows(source, target, settings);
  console.log(
    photos
      ? `Moved ${rows} rows to PostgreSQL and ${photos.present} photos to the bucket.`
      : `Moved ${rows} rows to PostgreSQL. Photos stay in ${settings.DATA_DIR}, since S3_URL is not set.`,
  );
  if (photos?.missing) console.warn(`${photos.missing} photos were in neither the folder nor the bucket.`);
  console.log(`${settings.DATA_DIR} is as it was. Start Tanqueo with these settings.`);
}

/** Copies the SQLite installation in `DATA_DIR` to the database and the bucket that the settings name. */
export async function move(settings: Settings): Promise<void> {
  if (!settings.DATABASE_URL)
    throw new StartupError('Set DATABASE_URL to the PostgreSQL database to move to.');
  const file = join(settings.DATA_DIR, SQLITE_FILE);
  if (!existsSync(file))
    throw new StartupError(`There is nothing to move: ${file} does not exist. Check DATA_DIR.`);
  if (await isOpenElsewhere(file))
    throw new StartupError(
      `${file} is in use. Stop Tanqueo first, or what it saves from now on would stay behind.`,
    );
  await withDatabase({ ...settings, DATABASE_URL: undefined }, FAILURE, (source) =>
    withDatabase(settings, FAILURE, (target) => copyAll(source, target, settings)),
  );
}
