import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * The first of these programs that is on PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((file) => existsSync(file));
}

/** @returns {string | undefined} */
export function findChromium() {
  return process.env.CHROMIUM_PATH || findOnPath('chromium', 'chromium-browser', 'google-chrome');
}

/**
 * Debian keeps PostgreSQL's server programs off PATH, in a folder for each version.
 * @param {string} name
 * @returns {string | undefined}
 */
export function findPostgresProgram(name) {
  const home = '/usr/lib/postgresql';
  const versions = existsSync(home)
    ? readdirSync(home).sort((first, second) => Number(second) - Number(first))
    : [];
  return (
    versions.map((version) => join(home, version, 'bin', name)).find((file) => existsSync(file)) ??
    findOnPath(name)
  );
}
