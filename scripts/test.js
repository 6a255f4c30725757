// Runs every test, after installing and building what is missing. With REQUIRE_POSTGRES set, it skips no database.
import { ensureBuilt } from './lib/ensure.js';
import { startPostgres } from './lib/postgres.js';
import { findChromium } from './lib/programs.js';
import { fail, run } from './lib/run.js';

ensureBuilt();
if (!findChromium() && !run('npx', ['playwright', 'install', 'chromium'])) {
  fail('Chromium was not found, and could not be installed. Put it on PATH, or set CHROMIUM_PATH.');
}

const postgres = await startPostgres();
if (!postgres && process.env.REQUIRE_POSTGRES)
  fail('PostgreSQL is required, but initdb and pg_ctl were not found.');
if (!postgres)
  console.log('PostgreSQL is not installed here, so the API and contract tests run on SQLite alone.');

// An interrupt ends the runner, and this script then stops the cluster.
process.on('SIGINT', () => {});
const passed = run('npx', ['vitest', 'run'], {
  env: { ...process.env, TEST_POSTGRES_URL: postgres?.url ?? '' },
});
postgres?.stop();
process.exit(passed && run('npx', ['playwright', 'test']) ? 0 : 1);
