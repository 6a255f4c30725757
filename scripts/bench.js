// Builds and runs the benchmark. See docs/benchmarks.md.
import { ensureBuilt } from './lib/ensure.js';
import { root, run } from './lib/run.js';

ensureBuilt();
const { build } = await import('vite');
await build({
  root,
  logLevel: 'warn',
  build: { ssr: true, outDir: 'dist/bench' },
  plugins: [
    {
      name: 'bench-entries',
      config({ build = {} }) {
        const input = ['main', 'baseline', 'generate'].map((name) => `scripts/bench/${name}.ts`);
        Object.assign(build, { rolldownOptions: { input } });
      },
    },
  ],
});
process.exit(run(process.execPath, ['dist/bench/main.js', ...process.argv.slice(2)]) ? 0 : 1);
