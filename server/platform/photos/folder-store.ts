import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { chunksOf } from '@server/platform/database/chunks';
import { writeDurably } from '@server/platform/durable-file';
import { codeOf } from '@server/platform/startup-error';
import type { FileStore, StoredFile } from './file-store';

const FILES_A_BATCH = 500;

function unlessAbsent<Result>(reading: Promise<Result>): Promise<Result | undefined> {
  return reading.catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  });
}

export function folderStore(root: string): FileStore {
  async function* list(folder: string): AsyncGenerator<StoredFile[]> {
    const entries = (await unlessAbsent(readdir(join(root, folder), { withFileTypes: true }))) ?? [];
    for (const batch of chunksOf(entries, FILES_A_BATCH)) {
      const files: StoredFile[] = [];
      for (const entry of batch) {
        const key = `${folder}/${entry.name}`;
        if (entry.isDirectory()) yield* list(key);
        const stats = entry.isFile() && (await unlessAbsent(stat(join(root, key))));
        if (stats) files.push({ key, storedAt: stats.mtimeMs });
      }
      yield files;
    }
  }
  return {
    list,
    put: (key, bytes) => writeDurably(join(root, key), bytes),
    get: (key) => unlessAbsent(readFile(join(root, key))),
    remove: (key) => rm(join(root, key), { force: true }),
  };
}
