import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';

/** A file's contents, in pieces. Text is written as UTF-8. */
export type Chunks = AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>;

export interface ZipEntry {
  name: string;
  chunks: Chunks;
  /** For contents that are compressed already, as photos are. */
  stored?: boolean;
}

/** Compressing holds up other requests, and higher levels gain little on tables. */
const LEVEL = 2;

/** A zip file that is made as it is read. Each entry is read to its end before the next is asked for. */
export async function* zipStream(entries: AsyncIterable<ZipEntry>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    if (bytes.length > 0) ready.push(bytes);
  });
  for await (const { name, chunks, stored } of entries) {
    const file = stored ? new ZipPassThrough(name) : new ZipDeflate(name, { level: LEVEL });
    zip.add(file);
    for await (const chunk of chunks) {
      file.push(typeof chunk === 'string' ? Buffer.from(chunk) : chunk);
      yield* ready.splice(0);
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
