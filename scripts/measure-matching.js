// `npm run measure:matching -- <file>`. See docs/accuracy.md.
import { join, resolve } from 'node:path';
import { runnerImport } from 'vite';
import { fail, root } from './lib/run.js';

const path = process.argv[2] ?? fail('Give the path of a WEX transaction report, as CSV.');

/** @type {{ module: typeof import('./matching/measure') }} */
const { module } = await runnerImport(join(root, 'scripts/matching/measure.ts'), {
  root,
  resolve: { tsconfigPaths: true },
});
module.measure(resolve(process.env.INIT_CWD ?? '.', path));
