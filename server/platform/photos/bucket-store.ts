import { setTimeout } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { decode, Parser } from 'saxen';
import type { Settings } from '@server/platform/settings';
import { messageOf } from '@server/platform/startup-error';
import type { FileStore, StoredFile } from './file-store';

const TIMEOUT = 30_000;

/** Milliseconds before each new try. The client itself tries again after an answer of 5xx, but not after none. */
const RETRY_WAITS = [100, 500];

/** A bucket that is out of reach, or that refused a call. */
class BucketError extends Error {
  readonly code = 'BUCKET_FAILED';
}

/** The texts of an XML document's elements, by name and in order. */
function readElements(xml: Buffer): (name: string) => string[] {
  const texts = new Map<string, string[]>();
  let open: string[] | undefined;
  const parser = new Parser();
  parser.on('openTag', (name) => texts.set(name, (open = texts.get(name) ?? [])));
  parser.on('text', (text) => open?.push(decode(text)));
  parser.on('closeTag', () => (open = undefined));
  parser.write(xml.toString());
  parser.end();
  return (name) => texts.get(name) ?? [];
}

export function bucketStore(bucketUrl: string, settings: Settings): FileStore {
  const client = new AwsClient({
    accessKeyId: settings.S3_ACCESS_KEY ?? '',
    secretAccessKey: settings.S3_SECRET_KEY ?? '',
    region: settings.S3_REGION,
    service: 's3',
    retries: 2,
  });

  /** Every call that we make can safely be repeated. */
  async function send(path: string, request: RequestInit): Promise<[Response, Buffer]> {
    const signal = AbortSignal.timeout(TIMEOUT);
    for (let tries = 0; ; tries++) {
      try {
        const response = await client.fetch(`${bucketUrl.replace(/\/$/, '')}/${path}`, {
          ...request,
          signal,
        });
        return [response, Buffer.from(await response.arrayBuffer())];
      } catch (error) {
        const cause = (error instanceof Error && error.cause) || error;
        if (signal.aborted || tries === RETRY_WAITS.length)
          throw new BucketError(`the bucket at S3_URL is out of reach (${messageOf(cause)})`, { cause });
        await setTimeout(RETRY_WAITS[tries]);
      }
    }
  }

  /** Answers with nothing for a key that does not exist. A bucket that does not exist is a failure. */
  async function call(method: string, path: string, body?: BodyInit): Promise<Buffer | undefined> {
    const [{ ok, status }, bytes] = await send(path, { method, body });
    if (ok) return bytes;
    const code = /<Code>(\w+)</.exec(bytes.toString())?.[1] ?? 'no reason given';
    if (status === 404 && method !== 'PUT' && code !== 'NoSuchBucket') return undefined;
    throw new BucketError(`the bucket at S3_URL answered ${method} with ${status} (${code})`);
  }

  return {
    put: async (key, bytes) => void (await call('PUT', key, new Uint8Array(bytes))),
    get: (key) => call('GET', key),
    remove: async (key) => void (await call('DELETE', key)),
    async *list(folder) {
      const query = new URLSearchParams({ 'list-type': '2', prefix: `${folder}/` });
      for (;;) {
        const page = await call('GET', `?${query.toString()}`);
        if (!page) throw new BucketError('the bucket at S3_URL cannot be listed');
        const elements = readElements(page);
        const times = elements('LastModified');
        yield elements('Key').map((key, index): StoredFile => ({
          key,
          storedAt: Date.parse(times[index] ?? ''),
        }));
        const [token] = elements('NextContinuationToken');
        if (!token) return;
        query.set('continuation-token', token);
      }
    },
  };
}
