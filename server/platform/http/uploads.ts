import { createHash, randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { createWriteStream, openAsBlob } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Transform, type Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { DAY } from '@/domain/calendar';
import { Refusal } from '@server/platform/refusal';

const PREFIX = 'tanqueo-upload-';

/**
 * The most that one process holds of unanswered uploads. What has arrived counts, not what was announced, so a slow
 * upload takes little. A member's photos count only against that member, so nobody else can use up a driver's room.
 */
const MEGABYTES_HELD = { address: 50, strangers: 200, account: 300, largeFiles: 1000 };

/** One of the limits on upload bytes, and the address or account that it is counted for. */
export type Allowance = [kind: keyof typeof MEGABYTES_HELD, holder?: string];

const bytesHeld = new Map<string, number>();

/** A file that a request brought. It is on disk until it is read, and gone once the request has been answered. */
export class Upload extends File {
  constructor(
    content: Blob,
    name: string,
    readonly sha256: string,
  ) {
    super([content], name);
  }
}

/** A killed server leaves its uploads behind. Those of other users of the machine are not ours to remove. */
async function removeAbandoned(): Promise<void> {
  const paths = (await readdir(tmpdir()))
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => join(tmpdir(), name));
  await Promise.allSettled(
    paths.map(async (path) => (await stat(path)).mtimeMs < Date.now() - DAY && rm(path)),
  );
}

let tidied: Promise<unknown> | undefined;

/** One request's files. They wait in the temporary folder, so that neither many nor slow uploads take memory. */
export class Uploads {
  private readonly files = new Map<string, Promise<void>>();
  private readonly ended = new AbortController();
  private bytes = 0;

  constructor(private readonly allowances: Allowance[]) {
    // Each file that is being written listens, and a folder of small ones arrives faster than that.
    setMaxListeners(0, this.ended.signal);
  }

  async receive(content: Readable, name: string): Promise<Upload> {
    tidied ??= Promise.allSettled([removeAbandoned()]);
    const { signal } = this.ended;
    signal.throwIfAborted();
    const path = join(tmpdir(), PREFIX + randomUUID());
    const hash = createHash('sha256');
    const meter = new Transform({
      transform: (chunk: Buffer, _encoding, done) => {
        hash.update(chunk);
        done(this.hold(chunk.length) ? null : new Refusal('tooManyUploads'), chunk);
      },
    });
    const file = createWriteStream(path, { flags: 'wx', mode: 0o600 });
    this.files.set(path, new Promise((resolve) => file.once('close', () => resolve())));
    await pipeline(content, meter, file, { signal });
    return new Upload(await openAsBlob(path), name, hash.digest('base64url'));
  }

  async discard(): Promise<void> {
    if (this.files.size === 0) return;
    this.ended.abort();
    await Promise.allSettled([...this.files].map(([path, closed]) => closed.then(() => rm(path))));
    this.hold(-this.bytes);
  }

  /** Counts more bytes as held, and says whether every allowance has room for them. */
  private hold(bytes: number): boolean {
    this.bytes += bytes;
    let fits = true;
    for (const allowance of this.allowances) {
      const key = allowance.join(':');
      const held = (bytesHeld.get(key) ?? 0) + bytes;
      if (held === 0) bytesHeld.delete(key);
      else bytesHeld.set(key, held);
      fits &&= held <= MEGABYTES_HELD[allowance[0]] * 1024 * 1024;
    }
    return fits;
  }
}
