import { execFile, execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './free-port.js';
import { findPostgresProgram } from './programs.js';

/**
 * PostgreSQL refuses to run as root.
 * @returns {{ uid: number, gid: number } | undefined}
 */
function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  /** @type {(flag: string) => number} */
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/**
 * Stops the cluster, in good order or as a crash would, and starts it again after `whileDown`.
 * @typedef {(mode: 'fast' | 'immediate', whileDown?: () => Promise<unknown>) => Promise<void>} Restart
 */

/**
 * Starts a throwaway cluster on loopback, if PostgreSQL is installed.
 * @param {{ durable?: boolean }} [options] Without `durable`, it never waits for the disk.
 * @returns {Promise<{ url: string, restart: Restart, stop(): void } | undefined>}
 */
export async function startPostgres({ durable = false } = {}) {
  const [initdb, control] = ['initdb', 'pg_ctl'].map(findPostgresProgram);
  if (!initdb || !control) return undefined;
  const folder = mkdtempSync(join(tmpdir(), 'tanqueo-postgres-'));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  /** @type {(program: string, ...parts: string[]) => void} */
  const call = (program, ...parts) =>
    void execFileSync(program, ['-D', join(folder, 'data'), ...parts], {
      ...user,
      cwd: folder,
      stdio: 'pipe',
    });

  const port = await freePort();
  const options = `-p ${port} -h 127.0.0.1 -k ${folder} -c max_connections=200 -c fsync=${durable ? 'on' : 'off'}`;
  const running = ['-w', '-l', join(folder, 'log'), '-o', options];
  call(initdb, '-U', 'tanqueo', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  call(control, ...running, 'start');
  return {
    url: `postgres://tanqueo@127.0.0.1:${port}/postgres`,
    async restart(mode, whileDown) {
      /** @type {(...parts: string[]) => Promise<unknown>} */
      const order = (...parts) =>
        promisify(execFile)(control, ['-D', join(folder, 'data'), ...parts], { ...user, cwd: folder });
      await order('-m', mode, 'stop');
      try {
        await whileDown?.();
      } finally {
        await order(...running, 'start');
      }
    },
    stop() {
      call(control, '-m', 'immediate', 'stop');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
