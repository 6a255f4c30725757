import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs a program in the project's folder, and says whether it succeeded.
 * @param {string} command
 * @param {string[]} parts
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean}
 */
export function run(command, parts, options) {
  // On Windows, npm and npx are batch files.
  const shell = process.platform === 'win32' && ['npm', 'npx'].includes(command);
  return spawnSync(command, parts, { cwd: root, stdio: 'inherit', shell, ...options }).status === 0;
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
