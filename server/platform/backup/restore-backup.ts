import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import { chunksOf } from '@server/platform/database/chunks';
import { untyped, type AnyTables, type Database, type Db } from '@server/platform/database/database';
import {
  appliedMigrations,
  migrate,
  requireKnownMigrations,
  tablesMadeBy,
} from '@server/platform/database/migrate';
import { idOfFile, type PhotoStore } from '@server/platform/photos/photo-store';
import type { Progress } from '@server/platform/progress';
import { StartupError } from '@server/platform/startup-error';
import { FORMAT_VERSION, manifestValidator, tablesInOrder, type BackupCounts } from './format';

type Entries = AsyncGenerator<{ name: string; content: Buffer }, void>;

/** Few enough that the widest table's values fit the parameters of one statement. */
const ROWS_A_STATEMENT = 200;

async function* readEntries(file: string): Entries {
  const archive = extract();
  // A failure of any stage destroys the archive, and so surfaces in the loop.
  pipeline(createReadStream(file), createGunzip(), archive, () => {});
  for await (const entry of archive) yield { name: entry.header.name, content: await buffer(entry) };
}

async function readMigrations(entries: Entries): Promise<string[]> {
  const { value: first } = await entries.next();
  const manifest =
    first?.name === 'manifest.json' && manifestValidator.safeParse(JSON.parse(String(first.content))).data;
  if (!manifest) throw new Error('it is no Tanqueo backup');
  if (manifest.format > FORMAT_VERSION)
    throw new StartupError('The backup is from a newer release of Tanqueo. Upgrade first.');
  requireKnownMigrations(manifest.migrations, 'The backup');
  return manifest.migrations;
}

export async function requireUnused(database: Database, db: Db): Promise<void> {
  if ((await appliedMigrations(database, db)).length === 0) return;
  if (await db.selectFrom('accounts').select('id').limit(1).executeTakeFirst()) {
    const place = database.kind === 'sqlite' ? 'DATA_DIR' : 'database in DATABASE_URL';
    throw new StartupError(`This installation has data already. Name an empty ${place}.`);
  }
}

/** An installation that was started but never used has tables, perhaps of a later shape than the backup's. */
async function clearUnused(database: Database): Promise<void> {
  await database.write.transaction().execute(async (db) => {
    if ((await appliedMigrations(database, db)).length === 0) return;
    await requireUnused(database, db);
    for (const table of (await tablesInOrder(database, db)).reverse())
      await db.schema.dropTable(table).execute();
  });
}

async function load(db: Db, photos: PhotoStore, entries: Entries, own: Set<string>): Promise<BackupCounts> {
  const counts = { rows: 0, photos: 0 };
  // A backup of format 1 also holds the tables of any other application in its PostgreSQL schema.
  let foreignRows = 0;
  let expected: BackupCounts | undefined;
  for await (const { name, content } of entries) {
    const [folder, subject = ''] = name.split('/');
    const photoId = folder === 'photos' && idOfFile(subject);
    if (folder === 'tables') {
      const rows = JSON.parse(String(content)) as AnyTables[string][];
      if (!own.has(subject)) {
        foreignRows += rows.length;
        continue;
      }
      for (const chunk of chunksOf(rows, ROWS_A_STATEMENT))
        await untyped(db).insertInto(subject).values(chunk).execute();
      counts.rows += rows.length;
    } else if (photoId) {
      await photos.put(photoId, content);
      counts.photos += 1;
    } else if (name === 'end.json') expected = JSON.parse(String(content)) as BackupCounts;
  }
  if (expected?.rows !== counts.rows + foreignRows || expected.photos !== counts.photos)
    throw new Error('it is not whole');
  return counts;
}

/** Loads a backup in the shape that it was written in, all or nothing, and then migrates it to this release's. */
export async function restoreBackup(
  database: Database,
  photos: PhotoStore,
  file: string,
  progress?: Progress,
): Promise<BackupCounts> {
  const entries = readEntries(file);
  const migrations = await readMigrations(entries);
  await clearUnused(database);
  await migrate(database, { only: migrations });
  const counts = await database.write.transaction().execute(async (db) => {
    await database.deferReferences(db);
    return load(db, photos, entries, await tablesMadeBy(migrations));
  });
  await migrate(database, { progress });
  return counts;
}
