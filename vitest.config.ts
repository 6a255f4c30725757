import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { workerThread } from './scripts/lib/worker-thread.js';

const serverTests = ['tests/{api,contract}/**/*.test.ts'];

// API and contract tests run once on each database. `scripts/test.js` starts PostgreSQL for the heavy run.
const postgresUrl = process.env.TEST_POSTGRES_URL;

export default defineConfig({
  plugins: [workerThread()],
  resolve: { tsconfigPaths: true },
  test: {
    // These only end a test that hangs. The longest property tests take a minute on a busy machine.
    testTimeout: 180_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
    // The default leaves a core free, which on two cores is half the machine.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Files share a worker's modules, since loading the server takes longer than most files' tests.
    isolate: false,
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/unit/**/*.test.ts'] } },
      { extends: true, test: { name: 'sqlite', include: serverTests, env: { TEST_POSTGRES_URL: '' } } },
      ...(postgresUrl ? [{ extends: true as const, test: { name: 'postgres', include: serverTests } }] : []),
      {
        extends: true,
        test: { name: 'heavy', include: ['tests/heavy/**/*.test.ts'], testTimeout: 600_000, isolate: true },
      },
    ],
  },
});
