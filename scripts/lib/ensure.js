// This runs before anything is installed, so it imports nothing but Node.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, root, run } from './run.js';

const BUILD_INPUTS = [
  ...['src', 'server', 'locales', 'public', 'scripts'],
  ...['index.html', 'vite.config.ts', 'tsconfig.json', 'package-lock.json'],
];

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  const full = join(root, path);
  if (!existsSync(full)) return [];
  if (!statSync(full).isDirectory()) return [path];
  return readdirSync(full)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/**
 * By content, because a checkout changes the times of files that it leaves as they were.
 * @param {string[]} paths
 * @returns {string}
 */
function fingerprint(paths) {
  // A native module is built for one version of Node.
  const hash = createHash('sha256').update(process.versions.modules);
  for (const file of paths.flatMap(filesUnder)) hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

/**
 * Does a step unless its stamp says that it was done from these same inputs.
 * @param {string} stampFile
 * @param {string[]} inputs
 * @param {() => void} step
 */
function unlessFresh(stampFile, inputs, step) {
  const stamp = join(root, stampFile);
  const current = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  step();
  writeFileSync(stamp, current);
}

/**
 * Whether someone has already installed the locked versions by hand.
 * @returns {boolean}
 */
function matchesLockfile() {
  const record = join(root, 'node_modules/.package-lock.json');
  if (!existsSync(record)) return false;
  /** @type {(file: string) => Record<string, { version?: string, optional?: boolean }>} */
  const packagesOf = (file) => JSON.parse(readFileSync(file, 'utf8')).packages;
  const installed = packagesOf(record);
  return Object.entries(packagesOf(join(root, 'package-lock.json'))).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

/** @returns {boolean} */
function nativeModulesLoad() {
  return run(process.execPath, ['-e', "new (require('better-sqlite3'))(':memory:')"], { stdio: 'ignore' });
}

export function ensureInstalled() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`Tanqueo needs Node 20.19 or later. This is ${process.version}.`);
  unlessFresh('node_modules/.install-stamp', ['package-lock.json'], () => {
    if (matchesLockfile() && nativeModulesLoad()) return;
    console.log('Installing dependencies. Where SQLite has to be compiled, this takes a few minutes.');
    if (!run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund']))
      fail('The dependencies could not be installed.');
  });
}

export function ensureBuilt() {
  ensureInstalled();
  unlessFresh('dist/.build-stamp', BUILD_INPUTS, () => {
    console.log('Building.');
    if (!run(process.execPath, ['scripts/build.js'])) fail('The build failed.');
  });
}
