import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Client } from '@tests/support/client';

/** Those that have been released. */
export const FORMATS = [1, 2];

export const fixturePath = (name: string, format = 1) =>
  fileURLToPath(new URL(`format-${format}/${name}`, import.meta.url));

export const readFixture = (name: string, format: number) =>
  JSON.parse(readFileSync(fixturePath(name, format), 'utf8'));

const sha256 = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');

/** What these paths answer, and a fingerprint of each photo that the answers name. */
export async function readAll(api: Client, paths: string[]) {
  const answers: Record<string, unknown> = {};
  for (const path of paths) answers[path] = await api.get(path);
  const photos: Record<string, string> = {};
  for (const url of JSON.stringify(answers).match(/\/api\/photo\/[\w.-]+/g) ?? []) {
    const { status, bytes } = await api.send('GET', url);
    if (status !== 200) throw new Error(`${url} answered ${status}`);
    photos[url] = sha256(bytes);
  }
  return { answers, photos };
}
