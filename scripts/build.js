// Builds the browser app into dist/public and the server into dist/server.
import { chmod, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'vite';
import { compressFolder } from './lib/compress.js';
import { root } from './lib/run.js';
import { reportWeight } from './lib/weight.js';

// Whoever calls this may be a test run, and React reads the variable.
process.env.NODE_ENV = 'production';

await rm(join(root, 'dist/.build-stamp'), { force: true });
await build({ root, logLevel: 'warn', build: { ssr: true } });
await chmod(join(root, 'dist/server/cli.js'), 0o755);
const { output } = /** @type {import('vite').Rolldown.RolldownOutput} */ (
  await build({ root, logLevel: 'warn' })
);
await compressFolder(join(root, 'dist/public'));
await reportWeight(output);
