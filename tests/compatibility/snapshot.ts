import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { routes } from '@server/catalog';
import { describeApi } from '@server/modules/openapi/document';
import { breakingChanges } from './api-changes';

const MIGRATIONS = new URL('../../server/migrations/', import.meta.url);

const fileOf = (name: string) => new URL(`released/${name}.json`, import.meta.url);

/** What the last release promised: its API, or a fingerprint of each of its migrations. */
export const released = (name: 'openapi' | 'migrations') => JSON.parse(readFileSync(fileOf(name), 'utf8'));

function fingerprints(): Record<string, string> {
  const entries = readdirSync(MIGRATIONS).map((name) => {
    // Line ends differ between checkouts.
    const source = readFileSync(new URL(name, MIGRATIONS), 'utf8').replaceAll('\r\n', '\n');
    return [name, createHash('sha256').update(source).digest('hex')];
  });
  return Object.fromEntries(entries.sort());
}

export const apiBreaks = () => breakingChanges(released('openapi'), describeApi(routes));

export function migrationBreaks(before: Record<string, string> = released('migrations')) {
  const current = fingerprints();
  return Object.keys(before)
    .filter((name) => current[name] !== before[name])
    .map((name) => `The released migration ${name} was ${current[name] ? 'edited' : 'removed'}`);
}

export function writeSnapshot() {
  for (const [name, content] of Object.entries({ openapi: describeApi(routes), migrations: fingerprints() }))
    writeFileSync(fileOf(name), `${JSON.stringify(content, null, 1)}\n`);
}
