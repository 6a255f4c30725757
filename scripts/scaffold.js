// `npm run new:resource` and `npm run new:field`. See docs/adding-an-entity.md.
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { fail, root } from './lib/run.js';
import { workerThread } from './lib/worker-thread.js';

// The commands read the project's declarations, which takes Vite.
/** @type {{ module: typeof import('./scaffold/commands') }} */
const { module: commands } = await runnerImport(join(root, 'scripts/scaffold/commands.ts'), {
  root,
  plugins: [workerThread()],
  resolve: { tsconfigPaths: true },
});

const [command, ...words] = process.argv.slice(2);
try {
  console.log(await commands.scaffold(command === 'field' ? 'field' : 'resource', words));
} catch (error) {
  if (error instanceof commands.Mistake) fail(error.message);
  throw error;
}
