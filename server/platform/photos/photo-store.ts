import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { AwsClient } from 'aws4fetch';
import { writeDurably } from '@server/platform/durable-file';
import type { Settings } from '@server/platform/settings';
import { codeOf } from '@server/platform/startup-error';

/** Holds the bytes of photos, all JPEG, by id. The `photos` table says whose each one is. */
export interface PhotoStore {
  /** Resolves once the photo is durable. */
  put(id: string, bytes: Uint8Array): Promise<void>;
  get(id: string): Promise<Buffer | undefined>;
  remove(id: string): Promise<void>;
}

/** An id ends at random, so its last two characters spread the files evenly. */
function keyOf(id: string): string {
  return `photos/${id.slice(-2)}/${id}.jpg`;
}

function folderStore(folder: string): PhotoStore {
  const pathOf = (id: string): string => join(folder, keyOf(id));
  return {
    put: (id, bytes) => writeDurably(pathOf(id), bytes),
    get: (id) =>
      readFile(pathOf(id)).catch((error: unknown) => {
        if (codeOf(error) === 'ENOENT') return undefined;
        throw error;
      }),
    remove: (id) => rm(pathOf(id), { force: true }),
  };
}

function bucketStore(bucketUrl: string, settings: Settings): PhotoStore {
  const client = new AwsClient({
    accessKeyId: settings.S3_ACCESS_KEY ?? '',
    secretAccessKey: settings.S3_SECRET_KEY ?? '',
    region: settings.S3_REGION,
    service: 's3',
    retries: 2,
  });
  async function call(
    method: string,
    id: string,
    body?: Uint8Array<ArrayBuffer>,
  ): Promise<Buffer | undefined> {
    const response = await client.fetch(`${bucketUrl.replace(/\/$/, '')}/${keyOf(id)}`, {
      method,
      body,
      signal: AbortSignal.timeout(30_000),
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    if (response.ok) return bytes;
    if (response.status === 404 && method !== 'PUT') return undefined;
    throw new Error(`The bucket answered ${method} with ${response.status}`);
  }
  return {
    put: async (id, bytes) => void (await call('PUT', id, new Uint8Array(bytes))),
    get: (id) => call('GET', id),
    remove: async (id) => void (await call('DELETE', id)),
  };
}

export function openPhotoStore(settings: Settings): PhotoStore {
  return settings.S3_URL ? bucketStore(settings.S3_URL, settings) : folderStore(settings.DATA_DIR);
}
