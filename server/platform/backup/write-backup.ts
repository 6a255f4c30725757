import { createWriteStream } from 'node:fs';
import { readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { pack } from 'tar-stream';
import { HOUR } from '@/domain/calendar';
import type { Database, Db } from '@server/platform/database/database';
import {
  appliedMigrations,
  MIGRATION_TABLES,
  requireKnownMigrations,
} from '@server/platform/database/migrate';
import { fileNameOf, type PhotoStore } from '@server/platform/photos/photo-store';
import { FORMAT_VERSION, tablesInOrder, type BackupCounts } from './format';

type Add = (name: string, content: string | Buffer) => Promise<void>;

export interface WrittenBackup extends BackupCounts {
  /** Photos that a row names and the store lacks, as when one is deleted while the backup runs. */
  missingPhotos: number;
}

async function addAll(
  database: Database,
  snapshot: Db,
  photos: PhotoStore,
  add: Add,
): Promise<WrittenBackup> {
  const migrations = await appliedMigrations(database, snapshot);
  // Only this release's own tables are known, so a backup of a newer one would not be whole.
  requireKnownMigrations(migrations, 'The database');
  const createdAt = new Date().toISOString();
  await add(
    'manifest.json',
    JSON.stringify({ application: 'tanqueo', format: FORMAT_VERSION, createdAt, migrations }),
  );

  const counts = { rows: 0, photos: 0, missingPhotos: 0 };
  for (const table of await tablesInOrder(database, snapshot)) {
    if (MIGRATION_TABLES.includes(table)) continue;
    let part = 0;
    for await (const rows of database.scan(snapshot, table)) {
      await add(`tables/${table}/${++part}.json`, JSON.stringify(rows));
      counts.rows += rows.length;
    }
  }
  for await (const rows of database.scan(snapshot, 'photos')) {
    for (const { id } of rows) {
      const bytes = await photos.get(id as string);
      if (bytes) await add(`photos/${fileNameOf(id as string)}`, bytes);
      counts[bytes ? 'photos' : 'missingPhotos'] += 1;
    }
  }
  await add('end.json', JSON.stringify(counts));
  return counts;
}

const UNFINISHED = '.tanqueo.partial';

/** Where a backup is written until it is whole. */
export function unfinishedPath(file: string): string {
  return file + UNFINISHED;
}

/** A backup that was killed outright could not tidy up. One that is under way has written within the hour. */
async function removeAbandoned(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    if (name.endsWith(UNFINISHED) && (await stat(path)).mtimeMs < Date.now() - HOUR) await rm(path);
  }
}

/** Writes the database as of one moment, and its photos. The file appears under its name only when it is whole. */
export async function writeBackup(
  database: Database,
  photos: PhotoStore,
  file: string,
): Promise<WrittenBackup> {
  const archive = pack();
  const add: Add = (name, content) =>
    new Promise((resolve, reject) => {
      archive.entry({ name }, content, (error) => (error ? reject(error) : resolve())).on('error', reject);
    });
  const partial = unfinishedPath(file);
  // Tidying is no reason to go without a backup, as in a folder that can be written but not listed.
  await removeAbandoned(dirname(file)).catch(() => {});
  try {
    const [, counts] = await Promise.all([
      pipeline(archive, createGzip({ level: 1 }), createWriteStream(partial, { mode: 0o600, flush: true })),
      database
        .snapshot((snapshot) => addAll(database, snapshot, photos, add))
        .finally(() => archive.finalize()),
    ]);
    await rename(partial, file);
    return counts;
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }
}
