import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AwsClient } from 'aws4fetch';
import { vi } from 'vitest';
import { freePort } from '../../scripts/lib/free-port.js';
import { findOnPath } from '../../scripts/lib/programs.js';
import { unique } from './company';

const PORT_FLAGS = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [
  `${part}.port`,
  `${part}.port.grpc`,
]);

/** SeaweedFS on loopback, with telemetry off, as a real S3 service. */
export async function startBucketService() {
  const program = process.env.SEAWEEDFS_PATH || findOnPath('weed');
  if (!program)
    throw new Error('This test needs SeaweedFS. Put `weed` on PATH, or set SEAWEEDFS_PATH to it.');
  const folder = await mkdtemp(join(tmpdir(), 'tanqueo-bucket-'));
  const [accessKey, secretKey] = [unique('access'), unique('secret')];
  const identity = { name: 'tanqueo', credentials: [{ accessKey, secretKey }], actions: ['Admin'] };
  await writeFile(join(folder, 's3.json'), JSON.stringify({ identities: [identity] }));
  const ports = new Set<number>();
  while (ports.size < PORT_FLAGS.length) ports.add(await freePort());

  const child = spawn(
    program,
    [
      ...['server', '-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false', `-dir=${folder}`],
      ...[
        '-s3',
        '-s3.config=s3.json',
        '-s3.port.iceberg=0',
        '-master.volumeSizeLimitMB=16',
        '-volume.max=100',
      ],
      ...['s3', 'filer'].map((part) => `-${part}.localSocket=${join(folder, `${part}.sock`)}`),
      ...[...ports].map((port, index) => `-${PORT_FLAGS[index]}=${port}`),
    ],
    { cwd: folder, env: { PATH: process.env.PATH, TMPDIR: folder } },
  );
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const ended = once(child, 'close');
  async function stop() {
    child.kill('SIGKILL');
    await ended;
    await rm(folder, { recursive: true, force: true });
  }

  const client = new AwsClient({
    accessKeyId: accessKey,
    secretAccessKey: secretKey,
    service: 's3',
    retries: 0,
  });
  /** A new bucket, as settings. */
  async function emptyBucket() {
    const url = `http://127.0.0.1:${[...ports][0]}/${unique('bucket')}`;
    for (const request of [[url], [`${url}/ready`, 'x']] as [string, string?][]) {
      const response = await client.fetch(request[0], { method: 'PUT', body: request[1] });
      if (!response.ok) throw new Error(`SeaweedFS answered ${response.status}: ${await response.text()}`);
    }
    return { S3_URL: url, S3_ACCESS_KEY: accessKey, S3_SECRET_KEY: secretKey };
  }

  await vi.waitFor(emptyBucket, { timeout: 120_000, interval: 500 }).catch(async (cause) => {
    await stop();
    throw new Error(`SeaweedFS did not start: ${output.slice(-2000)}`, { cause });
  });
  return { emptyBucket, stop };
}
