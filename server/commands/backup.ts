import { rmSync } from 'node:fs';
import { restoreBackup } from '@server/platform/backup/restore-backup';
import { unfinishedPath, writeBackup } from '@server/platform/backup/write-backup';
import { appliedMigrations } from '@server/platform/database/migrate';
import { openPhotoStore } from '@server/platform/photos/photo-store';
import { withProgress } from '@server/platform/progress';
import type { Settings } from '@server/platform/settings';
import { StartupError } from '@server/platform/startup-error';
import { withDatabase } from './with-database';

export function backup(settings: Settings, file: string): Promise<void> {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      rmSync(unfinishedPath(file), { force: true });
      process.kill(process.pid, signal);
    });
  }
  return withDatabase(settings, `${file} could not be written`, async (database) => {
    // An empty backup of the wrong folder would look like a good one until it was needed.
    if ((await appliedMigrations(database, database.read)).length === 0) {
      throw new StartupError('There is nothing to back up here. Check DATA_DIR and DATABASE_URL.');
    }
    const { rows, photos, missingPhotos } = await writeBackup(database, openPhotoStore(settings), file);
    console.log(`Wrote ${rows} rows and ${photos} photos to ${file}.`);
    if (missingPhotos > 0)
      console.warn(`${missingPhotos} photos were not in the store, and are not in the backup.`);
  });
}

export function restore(settings: Settings, file: string): Promise<void> {
  return withDatabase(settings, `${file} could not be restored`, async (database) => {
    const { rows, photos } = await withProgress((progress) =>
      restoreBackup(database, openPhotoStore(settings), file, progress),
    );
    console.log(`Restored ${rows} rows and ${photos} photos from ${file}.`);
  });
}
