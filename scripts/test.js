// Runs the everyday tests, or with `--heavy` all the others, after installing and building what is missing.
import { ensureBuilt } from './lib/ensure.js';
import { startPostgres } from './lib/postgres.js';
import { findChromium } from './lib/programs.js';
import { fail, run } from './lib/run.js';

/** @returns {boolean} */
function runEveryday() {
  return (
    run('npx', ['vitest', 'run', '--project=unit', '--project=sqlite']) &&
    run('npx', ['playwright', 'test', '--grep-invert=@heavy'])
  );
}

/** @returns {Promise<boolean>} */
async function runHeavy() {
  const postgres = await startPostgres();
  if (!postgres) fail('The heavy tests need PostgreSQL, but initdb and pg_ctl were not found.');
  // An interrupt ends the runner, and this script then stops the cluster.
  process.on('SIGINT', () => {});
  const passed = run('npx', ['vitest', 'run', '--project=postgres', '--project=heavy'], {
    env: { ...process.env, TEST_POSTGRES_URL: postgres.url },
  });
  postgres.stop();
  return passed && run('npx', ['playwright', 'test', '--grep=@heavy']);
}

ensureBuilt();
if (!findChromium() && !run('npx', ['playwright', 'install', 'chromium'])) {
  fail('Chromium was not found, and could not be installed. Put it on PATH, or set CHROMIUM_PATH.');
}
const passed = process.argv.includes('--heavy') ? await runHeavy() : runEveryday();
process.exit(passed ? 0 : 1);
