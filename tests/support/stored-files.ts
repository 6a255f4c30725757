import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';

/** The ids of the photos in a data folder. */
export async function storedPhotoIds(dataFolder: string) {
  const names = await readdir(join(dataFolder, 'photos'), { recursive: true }).catch(() => []);
  return names
    .filter((name) => name.includes('.'))
    .map((name) => basename(name, '.jpg'))
    .sort();
}
