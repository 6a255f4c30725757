// Records the API and the migrations as released. Without `--breaking`, it records only what is compatible.
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { fail, root } from './lib/run.js';
import { workerThread } from './lib/worker-thread.js';

/** @type {{ module: { apiBreaks(): string[], migrationBreaks(): string[], writeSnapshot(): void } }} */
const { module: snapshot } = await runnerImport(join(root, 'tests/compatibility/snapshot.ts'), {
  root,
  plugins: [workerThread()],
  resolve: { tsconfigPaths: true },
});

const breaks = process.argv.includes('--breaking')
  ? []
  : [...snapshot.apiBreaks(), ...snapshot.migrationBreaks()];
if (breaks.length > 0)
  fail([...breaks, '', 'Nothing was recorded. If these are meant, add --breaking.'].join('\n'));
snapshot.writeSnapshot();
console.log('Recorded the API and the migrations in tests/compatibility/released.');
