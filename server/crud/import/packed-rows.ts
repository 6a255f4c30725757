import { deserialize, serialize } from 'node:v8';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { SheetRow } from '@/domain/import/cell';

/** Some rows, serialised and deflated: as objects, a large sheet would take hundreds of megabytes. */
export type PackedRows = Uint8Array;

export function packRows(rows: SheetRow[]): PackedRows {
  // Copied, since zlib answers with a slice of a larger buffer, all of which would be sent between threads.
  return new Uint8Array(deflateRawSync(serialize(rows), { level: 1 }));
}

export function unpackRows(batch: PackedRows): SheetRow[] {
  return deserialize(inflateRawSync(batch)) as SheetRow[];
}
