import { fromBufferPromise } from 'yauzl';
import { Refusal } from '@server/platform/refusal';

/** A full export of the most rows that we take unpacks to about 250 MB, and shrinks some 15 times. */
const MOST_BYTES = 400 * 1024 * 1024;
const MOST_RATIO = 100;
const ALWAYS_FITS = 8 * 1024 * 1024;
const MOST_PARTS = 20_000;

export interface ZipPart {
  /** As it is written. */
  path: string;
  size: number;
  /** Unpacks the part as it is read, and stops as soon as it outgrows the size that it declared. */
  unpack(): AsyncGenerator<Buffer>;
}

export function tooLarge(): Refusal {
  return new Refusal({ code: 'workbookTooLarge', field: 'file' });
}

/** An archive's parts by their lower-case paths, still packed. */
export async function listParts(bytes: Buffer): Promise<Map<string, ZipPart>> {
  // The sizes are checked below, where a part that is too large can be told from one that is damaged.
  const zip = await fromBufferPromise(bytes, { validateEntrySizes: false });
  if (zip.entryCount > MOST_PARTS) throw tooLarge();
  const parts = new Map<string, ZipPart>();
  let room = Math.min(MOST_BYTES, Math.max(ALWAYS_FITS, bytes.length * MOST_RATIO));
  for await (const entry of zip.eachEntry()) {
    const size = entry.uncompressedSize;
    if ((room -= size) < 0) throw tooLarge();
    parts.set(entry.fileName.toLowerCase(), {
      path: entry.fileName,
      size,
      async *unpack() {
        let left = size;
        for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
          if ((left -= chunk.length) < 0) throw tooLarge();
          yield chunk;
        }
        if (left > 0) throw new RangeError('A part of the archive was cut short.');
      },
    });
  }
  return parts;
}
