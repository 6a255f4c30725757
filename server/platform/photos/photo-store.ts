import { randomUUID } from 'node:crypto';
import { isId } from '@server/platform/ids';
import type { Settings } from '@server/platform/settings';
import { bucketStore } from './bucket-store';
import type { FileStore } from './file-store';
import { folderStore } from './folder-store';

/** Holds the bytes of photos, all JPEG, and of PDFs and XML invoices, by id. The `photos` table says whose each one is. */
export interface PhotoStore {
  /** Resolves once the photo is durable. */
  put(id: string, bytes: Uint8Array): Promise<void>;
  get(id: string): Promise<Buffer | undefined>;
  remove(id: string): Promise<void>;
  /** The folder or bucket itself. */
  files: FileStore;
}

export const PHOTO_FOLDER = 'photos';

/** A PDF's id ends in this, so that its URL and its file say what it is. */
export const PDF_ENDING = '.pdf';

/** So does an XML invoice's. Every row that was read from it names it, and its `rowId` is their import's id. */
export const XML_ENDING = '.xml';

const ENDING = /\.(pdf|xml)$/;

/** What a photo's or a document's file is called, in the store, in a backup and in an archive. */
export function fileNameOf(id: string): string {
  return ENDING.test(id) ? id : `${id}.jpg`;
}

/** The reverse, for the names that we give and no others. */
export function idOfFile(name: string): string | undefined {
  const [, uuid, ending] = /^(.+)(\.jpg|\.pdf|\.xml)$/.exec(name) ?? [];
  return isId(uuid) ? (ending === '.jpg' ? uuid : name) : undefined;
}

/** A UUID ends at random, so its last two characters spread the files evenly. */
export function photoKey(id: string): string {
  return `${PHOTO_FOLDER}/${id.replace(ENDING, '').slice(-2)}/${fileNameOf(id)}`;
}

export function openPhotoStore(settings: Settings): PhotoStore {
  const files = settings.S3_URL ? bucketStore(settings.S3_URL, settings) : folderStore(settings.DATA_DIR);
  return {
    files,
    put: (id, bytes) => files.put(photoKey(id), bytes),
    get: (id) => files.get(photoKey(id)),
    remove: (id) => files.remove(photoKey(id)),
  };
}

/** Stores, reads and removes a small file, and throws what a driver's first photo would have met. */
export async function checkPhotoStore({ files }: PhotoStore): Promise<void> {
  const key = `${PHOTO_FOLDER}/check-${randomUUID()}`;
  await files.put(key, Buffer.from(key));
  await files.get(key);
  await files.remove(key);
}
