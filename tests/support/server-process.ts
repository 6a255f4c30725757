import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { emptyStorage } from './storage';

const cli = fileURLToPath(new URL('../../dist/server/cli.js', import.meta.url));

type Environment = Record<string, string>;

/** Starts the built command with these settings alone, away from any `.env` in the project. */
export function spawnCommand(
  parts: string[],
  environment: Environment,
  program = cli,
  wrapper: string[] = [],
) {
  const [first = '', ...rest] = [...wrapper, process.execPath, program, ...parts];
  const child = spawn(first, rest, {
    cwd: tmpdir(),
    env: { PATH: process.env.PATH, ...environment },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const ended = once(child, 'close').then(([code]) => ({ code, output }));
  return { child, ended, output: () => output };
}

export function runCommand(parts: string[], environment: Environment) {
  return spawnCommand(parts, environment).ended;
}

export async function launch(environment: Environment, command = 'serve', program = cli, wrapper?: string[]) {
  const { child, ended, output } = spawnCommand([command], { PORT: '0', ...environment }, program, wrapper);
  const origin = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const url = /ready at (\S+)/.exec(output())?.[1];
      if (url) resolve(url);
    });
    void ended.then(() => reject(new Error(`The server did not start: ${output()}`)));
  });
  function stop(signal: NodeJS.Signals = 'SIGTERM') {
    child.kill(signal);
    return ended;
  }
  return { origin, child, output, stop };
}

/** The production build as a process of its own, over empty storage. */
export async function startServerProcess(environment: Environment = {}) {
  const storage = await emptyStorage();
  const settings = { ...storage.settings, ...environment };
  let running = await launch(settings);
  const { origin } = running;
  return {
    origin,
    settings,
    output: () => running.output(),
    /** Stops it and keeps its data, until `start`. */
    stop: (signal?: NodeJS.Signals) => running.stop(signal),
    async start() {
      running = await launch({ ...settings, PORT: new URL(origin).port });
    },
    async close() {
      await running.stop('SIGKILL');
      await storage.remove();
    },
  };
}

export type ServerProcess = Awaited<ReturnType<typeof startServerProcess>>;
