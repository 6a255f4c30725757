import { createHash, randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { openAsBlob } from 'node:fs';
import { open, readdir, rm, stat, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addAbortSignal, type Readable } from 'node:stream';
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

/**
 * The bytes that may wait in memory: room for a phone's photos, which the disk would cost a dozen calls each. A piece
 * takes more than its length, so one that trickles in counts as `leastPiece`.
 */
const MEMORY = { ofProcess: 16 * 1024 * 1024, ofRequest: 1024 * 1024, leastPiece: 1024 };

let bytesInMemory = 0;

const ANSWERED = new Error('The request has been answered.');

/** A file that a request brought. It is gone once the request has been answered. */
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

/** One request's files. Past `MEMORY` they wait in the temporary folder, so that neither many nor slow uploads take more. */
export class Uploads {
  private readonly arrivals: Promise<unknown>[] = [];
  private readonly paths: string[] = [];
  private readonly ended = new AbortController();
  private bytes = 0;
  private memory = 0;

  constructor(private readonly allowances: Allowance[]) {
    // Each file that is arriving listens, and a folder of small ones arrives faster than that.
    setMaxListeners(0, this.ended.signal);
  }

  receive(content: Readable, name: string): Promise<Upload> {
    const arrival = this.keep(content, name);
    this.arrivals.push(arrival);
    return arrival;
  }

  async discard(): Promise<void> {
    this.ended.abort(ANSWERED);
    if (this.arrivals.length === 0) return;
    await Promise.allSettled(this.arrivals);
    await Promise.allSettled(this.paths.map((path) => rm(path)));
    this.hold(-this.bytes);
    bytesInMemory -= this.memory;
  }

  private async keep(content: Readable, name: string): Promise<Upload> {
    const { signal } = this.ended;
    signal.throwIfAborted();
    const path = join(tmpdir(), PREFIX + randomUUID());
    const hash = createHash('sha256');
    const pieces: Buffer<ArrayBuffer>[] = [];
    let file: FileHandle | undefined;
    // Destroying the stream on a refusal would give its own error as the cause.
    const arriving = addAbortSignal(signal, content).iterator({ destroyOnReturn: false });
    try {
      for await (const piece of arriving as AsyncIterable<Buffer<ArrayBuffer>>) {
        if (!this.hold(piece.length)) throw new Refusal('tooManyUploads');
        hash.update(piece);
        pieces.push(piece);
        if (!file && this.takeMemory(Math.max(piece.length, MEMORY.leastPiece))) continue;
        file ??= await this.create(path);
        for (const waiting of pieces.splice(0)) await file.appendFile(waiting);
      }
    } finally {
      await file?.close();
    }
    return new Upload(file ? await openAsBlob(path) : new Blob(pieces), name, hash.digest('base64url'));
  }

  private create(path: string): Promise<FileHandle> {
    tidied ??= Promise.allSettled([removeAbandoned()]);
    this.paths.push(path);
    return open(path, 'wx', 0o600);
  }

  private takeMemory(bytes: number): boolean {
    if (this.memory + bytes > MEMORY.ofRequest || bytesInMemory + bytes > MEMORY.ofProcess) return false;
    this.memory += bytes;
    bytesInMemory += bytes;
    return true;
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
