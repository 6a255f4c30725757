// `npm run measure:reading -- <folder> [--skip <rows>] [--take <rows>] [--chromium] [--draw]`. See docs/accuracy.md.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { runnerImport } from 'vite';
import { fail, root } from './lib/run.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    skip: { type: 'string', default: '0' },
    take: { type: 'string' },
    chromium: { type: 'boolean', default: false },
    draw: { type: 'boolean' },
  },
});
const folder = resolve(
  process.env.INIT_CWD ?? '.',
  positionals[0] ?? fail('Give a folder of labelled photos.'),
);
const options = { root, resolve: { tsconfigPaths: true } };

if (values.draw) {
  /** @type {{ module: typeof import('./reading/draw-receipts') }} */
  const { module } = await runnerImport(join(root, 'scripts/reading/draw-receipts.ts'), options);
  await module.drawReceipts(folder);
} else {
  if (!existsSync(folder)) fail(`There is no folder ${folder}.`);
  const [skip, take] = [Number(values.skip), Number(values.take ?? Infinity)];
  if (!(skip >= 0 && take > 0)) fail('--skip and --take are numbers of rows.');
  /** @type {{ module: typeof import('./reading/measure') }} */
  const { module } = await runnerImport(join(root, 'scripts/reading/measure.ts'), options);
  await module.measure(folder, { skip, take, inChromium: values.chromium });
}
