// Serves the browser app from its sources, and restarts the server behind it whenever the server's change.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensureInstalled } from './lib/ensure.js';
import { root } from './lib/run.js';

ensureInstalled();
if (existsSync('.env')) process.loadEnvFile();
const port = Number(process.env.PORT ?? 3000);
process.env.API_PORT = String(port + 1);
const { build, createServer } = await import('vite');

const outDir = join(root, 'dist/development');
const env = {
  ...process.env,
  HOST: '127.0.0.1',
  PORT: process.env.API_PORT,
  PUBLIC_URL: `http://127.0.0.1:${port}`,
};

/** @type {import('node:child_process').ChildProcess | undefined} */
let server;

async function restartServer() {
  if (server?.kill()) await once(server, 'exit');
  server = spawn(process.execPath, ['--enable-source-maps', join(outDir, 'cli.js'), 'serve'], {
    env,
    stdio: 'inherit',
  });
}

process.on('exit', () => server?.kill());
await build({
  root,
  logLevel: 'warn',
  build: { ssr: true, outDir, sourcemap: true, watch: {} },
  plugins: [{ name: 'restart-server', writeBundle: restartServer }],
});
await (await createServer({ root, server: { port, strictPort: true } })).listen();
