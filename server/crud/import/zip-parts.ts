import { createInflateRaw } from 'node:zlib';
import { Refusal } from '@server/platform/refusal';

/** A full export of the most rows that we take unpacks to about 250 MB, and shrinks some 15 times. */
const MOST_BYTES = 400 * 1024 * 1024;
const MOST_RATIO = 100;
const ALWAYS_FITS = 8 * 1024 * 1024;

const CHUNK_BYTES = 128 * 1024;
const END_SIGNATURE = Buffer.from('PK\x05\x06', 'latin1');
const ENTRY_SIGNATURE = 0x02014b50;
const IN_ZIP64 = 0xffffffff;

export interface ZipPart {
  size: number;
  isDeflated: boolean;
  packed: Buffer;
}

/** Values that do not fit their place in an entry follow it, in a block of their own. */
function widened(values: number[], extra: Buffer): number[] {
  if (!values.includes(IN_ZIP64)) return values;
  let at = 0;
  while (extra.readUInt16LE(at) !== 1) at += 4 + extra.readUInt16LE(at + 2);
  at -= 4;
  return values.map((value) => (value === IN_ZIP64 ? Number(extra.readBigUInt64LE((at += 8))) : value));
}

function directoryStart(zip: Buffer): number {
  const end = zip.lastIndexOf(END_SIGNATURE);
  if (end < 0) throw new RangeError('The archive has no directory.');
  const start = zip.readUInt32LE(end + 16);
  return start === IN_ZIP64 ? Number(zip.readBigUInt64LE(Number(zip.readBigUInt64LE(end - 12)) + 48)) : start;
}

/** An archive's parts by their lower-case paths, still packed. */
export function listParts(zip: Buffer): Map<string, ZipPart> {
  const parts = new Map<string, ZipPart>();
  for (let at = directoryStart(zip); zip.readUInt32LE(at) === ENTRY_SIGNATURE;) {
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    const extraEnd = nameEnd + zip.readUInt16LE(at + 30);
    const [size = 0, packedSize = 0, header = 0] = widened(
      [24, 20, 42].map((offset) => zip.readUInt32LE(at + offset)),
      zip.subarray(nameEnd, extraEnd),
    );
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    parts.set(
      zip
        .toString('utf8', at + 46, nameEnd)
        .replaceAll('\\', '/')
        .toLowerCase(),
      {
        size,
        isDeflated: zip.readUInt16LE(at + 10) !== 0,
        packed: zip.subarray(start, start + packedSize),
      },
    );
    at = extraEnd + zip.readUInt16LE(at + 32);
  }
  const total = [...parts.values()].reduce((sum, { size }) => sum + size, 0);
  if (total > Math.min(MOST_BYTES, Math.max(ALWAYS_FITS, zip.length * MOST_RATIO))) {
    throw new Refusal({ code: 'workbookTooLarge', field: 'file' });
  }
  return parts;
}

function* slices(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}

/** Unpacks a part as it is read, and stops as soon as it outgrows the size that it declared. */
export async function* unpack({ size, isDeflated, packed }: ZipPart): AsyncGenerator<Buffer> {
  const chunks = isDeflated ? createInflateRaw({ chunkSize: CHUNK_BYTES }).end(packed) : slices(packed);
  let unpacked = 0;
  for await (const chunk of chunks as AsyncIterable<Buffer>) {
    unpacked += chunk.length;
    if (unpacked > size) throw new Refusal({ code: 'workbookTooLarge', field: 'file' });
    yield chunk;
  }
  if (unpacked < size) throw new RangeError('A part of the archive was cut short.');
}
