import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { routes } from '@server/catalog';
import { describeApi } from '@server/modules/openapi/document';
import { version } from '../../package.json';
import { breakingChanges } from './api-changes';

const MIGRATIONS = new URL('../../server/migrations/', import.meta.url);

const RELEASED = new URL('released/', import.meta.url);

/** The snapshot of 1.0.0 lies in `released` itself, and that of each later release in a folder of its version. */
const FOLDERS = ['.', ...readdirSync(RELEASED).filter((name) => !name.endsWith('.json'))];

const fileOf = (name: string, folder: string) => new URL(`${folder}/${name}.json`, RELEASED);

/** What a release promised: its API, or a fingerprint of each of its migrations. */
export const released = (name: 'openapi' | 'migrations', folder = '.') =>
  JSON.parse(readFileSync(fileOf(name, folder), 'utf8'));

function fingerprints(): Record<string, string> {
  const entries = readdirSync(MIGRATIONS).map((name) => {
    // Line ends differ between checkouts.
    const source = readFileSync(new URL(name, MIGRATIONS), 'utf8').replaceAll('\r\n', '\n');
    return [name, createHash('sha256').update(source).digest('hex')];
  });
  return Object.fromEntries(entries.sort());
}

export function apiBreaks() {
  const current = describeApi(routes);
  return FOLDERS.flatMap((folder) => breakingChanges(released('openapi', folder), current));
}

const releasedMigrations = () => FOLDERS.map((folder) => released('migrations', folder));

export function migrationBreaks(releases: Record<string, string>[] = releasedMigrations()) {
  const current = fingerprints();
  return releases
    .flatMap((before) => Object.keys(before).filter((name) => current[name] !== before[name]))
    .map((name) => `The released migration ${name} was ${current[name] ? 'edited' : 'removed'}`);
}

export function writeSnapshot() {
  mkdirSync(new URL(version, RELEASED), { recursive: true });
  for (const [name, content] of Object.entries({ openapi: describeApi(routes), migrations: fingerprints() }))
    writeFileSync(fileOf(name, version), `${JSON.stringify(content, null, 1)}\n`);
}
