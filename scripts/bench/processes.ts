import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

export type Environment = Record<string, string>;

export interface Server {
  origin: string;
  /** Milliseconds from the spawn until it listened. */
  startUp: number;
  /** Resident megabytes: now, and at their highest. Only Linux tells. */
  memory(): Promise<{ now: number; peak: number }>;
  stop(): Promise<void>;
}

function spawnScript(script: string, parts: string[], settings: Environment): ReturnType<typeof spawn> {
  return spawn(process.execPath, [resolve(script), ...parts], {
    // Away from any `.env`.
    cwd: tmpdir(),
    env: { PATH: process.env.PATH, PORT: '0', ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}

export async function runScript(script: string, parts: string[], settings: Environment): Promise<void> {
  const child = spawnScript(script, parts, settings);
  child.stdout?.pipe(process.stderr);
  const [code] = await once(child, 'exit');
  if (code !== 0) throw new Error(`${script} failed.`);
}

export async function startServer(script: string, parts: string[], settings: Environment): Promise<Server> {
  const started = performance.now();
  const child = spawnScript(script, parts, settings);
  const ended = once(child, 'exit');
  const stopNow = (): void => void child.kill();
  process.on('exit', stopNow);
  const origin = await new Promise<string>((ready, failed) => {
    void ended.then(() => failed(new Error(`${script} did not start.`)));
    if (!child.stdout) return;
    createInterface(child.stdout).on('line', (line) => {
      const url = /ready at (\S+)/.exec(line)?.[1];
      if (url) ready(url);
      else if (line.includes('"level":50')) console.error(line);
    });
  });
  return {
    origin,
    startUp: performance.now() - started,
    async memory() {
      const status = await readFile(`/proc/${child.pid}/status`, 'utf8').catch(() => '');
      const megabytes = (name: string): number =>
        Number(new RegExp(`${name}:\\s+(\\d+)`).exec(status)?.[1]) / 1024;
      return { now: megabytes('VmRSS'), peak: megabytes('VmHWM') };
    },
    async stop() {
      process.off('exit', stopNow);
      stopNow();
      await ended;
    },
  };
}
