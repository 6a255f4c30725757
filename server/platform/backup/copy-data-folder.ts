import { copyFile, link, mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { SQLITE_FILE } from '@server/platform/database/dialects';
import { codeOf } from '@server/platform/startup-error';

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

/** A stored photo never changes, so a hard link is as good as a copy, and takes no room. */
async function linkPhotos(from: string, to: string): Promise<void> {
  const entries = await readdir(from, { withFileTypes: true }).catch(unlessGone);
  if (!entries) return;
  await mkdir(to);
  for (const entry of entries) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) await linkPhotos(source, target);
    else if (entry.name.endsWith('.jpg'))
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
