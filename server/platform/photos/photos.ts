import { createHash } from 'node:crypto';
import { inMegabytes, LIMITS, PDF_HEAD_BYTES, startsAsPdf } from '@/domain/limits';
import type { Db } from '@server/platform/database/database';
import { newId } from '@server/platform/ids';
import { Refusal } from '@server/platform/refusal';
import type { Services } from '@server/platform/services';
import { codeOf } from '@server/platform/startup-error';
import { spendQuota, whyExhausted, type Quota } from '@server/platform/throttle';
import { STRANGERS, type Tasks } from '@server/platform/workers/workers';
import { PDF_ENDING, XML_ENDING } from './photo-store';
import { SWEEP_GRACE } from './sweep-files';

/** A photo belongs to one row, which decides who may see it. A profile picture has no business. */
export interface PhotoOwner {
  businessId: string | null;
  resource: string;
  rowId: string;
}

declare module '@server/platform/database/tables' {
  interface Tables {
    photos: PhotoOwner & { id: string; hash: string; size: number; createdAt: number };
  }
}

/** The longest side, in pixels. A receipt stays legible at the first. */
export const EDGES = { photo: 2000, file: 2000, picture: 512 };
const EDGE_PAST_QUOTA = 1000;

export interface Uploader {
  accountId: string;
  businessId?: string;
  /** The write is never refused for a quota. Past one, its photos are stored smaller. */
  neverRefused?: boolean;
}

/** The quota that a stored file counts against. */
interface QuotaUse {
  quota: Quota;
  neverRefused?: boolean;
  wasExhausted: boolean;
}

export const MEGABYTE = 1024 * 1024;

/** The megabytes that a business may hold, together with the other businesses of its owner. */
export function storageQuota({ settings }: Services, businessId: string): Quota {
  return { code: 'photoStorageFull', holder: businessId, limit: settings.MAX_PHOTO_MB };
}

/** Refuses a file for which its business has no room left, or its uploader none today. */
async function quotaUseFor(
  services: Services,
  { accountId, businessId, neverRefused }: Uploader,
): Promise<QuotaUse> {
  const limit = services.settings.MAX_PHOTO_MB_A_DAY;
  const quota: Quota = { code: 'tooManyPhotos', holder: accountId, limit, unit: MEGABYTE };
  const noStorage = businessId ? await whyExhausted(services, storageQuota(services, businessId)) : undefined;
  const refusal = noStorage ?? (await whyExhausted(services, quota));
  if (refusal && !neverRefused) throw refusal;
  return { quota, neverRefused, wasExhausted: refusal !== undefined };
}

const URL_PREFIX = '/api/photo/';

export function photoUrl(id: string): string {
  return URL_PREFIX + id;
}

export function photoIdOf(url: string): string {
  return url.slice(URL_PREFIX.length);
}

/** A photo whose bytes are durable, and which no row names yet. */
export class StoredPhoto {
  constructor(
    readonly id: string,
    readonly hash: string,
    readonly size: number,
    readonly storedAt: number,
    readonly quotaUse?: QuotaUse,
  ) {}
}

/** Bytes of memory, enough for a HEIC of 12 megapixels, up to which an image is decoded beside a large import. */
const MODEST_MEMORY = 130e6;

/** A phone's photo is decoded among the quick tasks. One that is far larger, or is held whole, has other threads. */
export async function cleanImage(
  { workers }: Services,
  upload: Blob,
  field: string,
  edge: number,
  owner: string,
  { mayBeCutShort = false } = {},
): Promise<Uint8Array> {
  const clean = (quick: boolean): ReturnType<Tasks['clean-image']> =>
    workers.run(
      'clean-image',
      async () => ({
        bytes: new Uint8Array(await upload.arrayBuffer()),
        field,
        edge,
        mayBeCutShort,
        onlyIfQuick: quick,
      }),
      { owner, pool: quick ? 'quick' : 'images' },
    );
  const outcome = await clean(true);
  if (typeof outcome !== 'number') return outcome;
  const cleaned = outcome > MODEST_MEMORY ? workers.memory.run(owner, () => clean(false)) : clean(false);
  return cleaned as Promise<Uint8Array>;
}

/** A PDF is kept byte for byte, since it may be signed. One without its end mark was cut short. */
async function readPdf(upload: Blob, field: string): Promise<Uint8Array> {
  if (upload.size > LIMITS.pdfBytes)
    throw new Refusal({ code: 'fileTooLarge', field, params: { max: inMegabytes(LIMITS.pdfBytes) } });
  const bytes = Buffer.from(await upload.arrayBuffer());
  if (!bytes.includes('%%EOF')) throw new Refusal({ code: 'notAPdfOrImage', field });
  return bytes;
}

/** Only a sign-up has no uploader. */
export async function storePhoto(
  services: Services,
  upload: Blob,
  field: string,
  use: keyof typeof EDGES,
  uploader?: Uploader,
): Promise<StoredPhoto> {
  const quotaUse = uploader && (await quotaUseFor(services, uploader));
  const edge = Math.min(EDGES[use], quotaUse?.wasExhausted ? EDGE_PAST_QUOTA : Infinity);
  const owner = uploader?.businessId ?? uploader?.accountId ?? STRANGERS;
  const isPdf = use === 'file' && startsAsPdf(await upload.slice(0, PDF_HEAD_BYTES).text());
  const bytes = isPdf
    ? await readPdf(upload, field)
    : await cleanImage(services, upload, field, edge, owner).catch((error: unknown) => {
        const isNeither = use === 'file' && error instanceof Refusal && error.problem.code === 'notAnImage';
        throw isNeither ? new Refusal({ code: 'notAPdfOrImage', field }) : error;
      });
  return putFile(services, newId() + (isPdf ? PDF_ENDING : ''), bytes, quotaUse);
}

/** An XML invoice is kept byte for byte, since it is signed. */
export async function storeXml(
  services: Services,
  bytes: Uint8Array,
  uploader: Uploader,
): Promise<StoredPhoto> {
  return putFile(services, newId() + XML_ENDING, bytes, await quotaUseFor(services, uploader));
}

async function putFile(
  services: Services,
  id: string,
  bytes: Uint8Array,
  quotaUse?: QuotaUse,
): Promise<StoredPhoto> {
  const hash = createHash('sha256').update(bytes).digest('base64url');
  const photo = new StoredPhoto(id, hash, bytes.length, services.now(), quotaUse);
  await services.photos.put(id, bytes).catch((cause: unknown) => {
    throw new Refusal('storageUnavailable', { cause });
  });
  return photo;
}

export async function recordPhoto(
  db: Db,
  photo: StoredPhoto,
  owner: PhotoOwner,
  createdAt: number,
): Promise<void> {
  // A write that was paused for this long, as on a machine that slept, may have had its photo removed as an orphan.
  if (createdAt - photo.storedAt > SWEEP_GRACE / 2) throw new Refusal('storageUnavailable');
  const refusal = photo.quotaUse && (await spendQuota(db, createdAt, photo.quotaUse.quota, photo.size));
  if (refusal && !photo.quotaUse?.neverRefused) throw refusal;
  await db
    .insertInto('photos')
    .values({ ...owner, id: photo.id, hash: photo.hash, size: photo.size, createdAt })
    .execute();
}

/** Removes the bytes of photos that no row names. A failure leaves an orphan, which is swept later. */
export async function discardPhotos({ photos, log }: Services, ids: readonly string[]): Promise<void> {
  for (const id of ids) {
    await photos
      .remove(id)
      .catch((error: unknown) => log.warn({ err: error, id }, 'A photo could not be removed'));
  }
}

/**
 * Runs a write that stores photos, and discards them if it is refused or finds the disk full. After any other failure
 * they stay until the sweep, because a commit can succeed although its answer was lost.
 */
export async function withPhotos<Result>(
  services: Services,
  write: (stored: StoredPhoto[]) => Promise<Result>,
): Promise<Result> {
  const stored: StoredPhoto[] = [];
  try {
    return await write(stored);
  } catch (error) {
    if (error instanceof Refusal || codeOf(error) === 'SQLITE_FULL')
      await discardPhotos(
        services,
        stored.map(({ id }) => id),
      );
    throw error;
  }
}
