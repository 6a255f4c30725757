import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { extract, pack } from 'tar-stream';

/** A backup file with these JSON entries. */
export async function backupOf(entries: Record<string, unknown>) {
  const archive = pack();
  for (const [name, content] of Object.entries(entries)) archive.entry({ name }, JSON.stringify(content));
  archive.finalize();
  return gzipSync(await buffer(archive));
}

/** The entries of a backup file that has no photos. */
export async function entriesOf(file: Buffer) {
  const archive = extract();
  archive.end(gunzipSync(file));
  const entries = {};
  for await (const entry of archive) entries[entry.header.name] = JSON.parse(String(await buffer(entry)));
  return entries;
}
