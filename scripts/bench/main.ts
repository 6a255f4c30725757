import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { startPostgres } from '../lib/postgres.js';
import { measureCrowd } from './crowd';
import { measureCsv, measureDownloads } from './downloads';
import { measureDue } from './due';
import { measureFilters } from './filters';
import { measureImports } from './imports';
import { install, withProduct, type Installation } from './installation';
import { measurePages } from './pages';
import { measurePivot } from './pivot';
import { measurePressure } from './pressure';
import { measureAgainstBaseline, measureGrowth, measureOtherReads, measureSearches } from './reads';
import { memoryLine, milliseconds, print, printHeading } from './report';
import { measureStalls } from './stalls';
import { measureStatements } from './statements';
import { measureWrites } from './writes';

type Part = (large: Installation, small: Installation) => Promise<void>;

const SIZES = { large: 1_000_000, small: 100_000 };
const SETTLING = 3000;
/** 1.2 times the 135 MB of version 1.0.0 on PostgreSQL. On SQLite it took 141. */
const MOST_IDLE_MEGABYTES = 162;

const PARTS: Record<string, Part> = {
  start: (large) =>
    withProduct(large, async ({ startUp, memory }) => {
      await pause(SETTLING);
      print({ measure: 'Start-up', result: milliseconds(startUp) });
      print(memoryLine('Idle memory', (await memory()).now, MOST_IDLE_MEGABYTES));
    }),
  baseline: (large) => withProduct(large, measureAgainstBaseline),
  growth: (large, small) =>
    withProduct(large, (one) => withProduct(small, (other) => measureGrowth(one, other))),
  reads: (large) => withProduct(large, measureOtherReads),
  searches: (large) => withProduct(large, measureSearches),
  filters: (large) => withProduct(large, measureFilters),
  pivot: (large) => withProduct(large, measurePivot),
  writes: (large) => withProduct(large, measureWrites),
  csv: (large) => withProduct(large, measureCsv),
  downloads: measureDownloads,
  imports: (_large, small) => measureImports(small),
  statements: (large) => withProduct(large, measureStatements),
  stalls: (large) => withProduct(large, measureStalls),
  pressure: (large) => withProduct(large, measurePressure),
  crowd: (large) => withProduct(large, measureCrowd),
  due: (large) => withProduct(large, measureDue),
};

const { values: options } = parseArgs({
  options: {
    on: { type: 'string', default: 'sqlite,postgres,phone' },
    only: { type: 'string', default: Object.keys(PARTS).join() },
    logs: { type: 'string', default: String(SIZES.large) },
    keep: { type: 'string' },
    cluster: { type: 'string' },
  },
});

async function measureDatabase(title: string, folder: string, clusterUrl?: string): Promise<void> {
  const large = await install(folder, Number(options.logs), clusterUrl);
  const small = await install(folder, SIZES.small, clusterUrl);
  printHeading(title);
  for (const name of options.only.split(',')) {
    const part = PARTS[name];
    if (!part) throw new Error(`--only takes ${Object.keys(PARTS).join(', ')}.`);
    await part(large, small);
  }
}

async function measurePostgres(folder: string): Promise<void> {
  if (options.cluster) return measureDatabase('PostgreSQL', folder, options.cluster);
  const cluster = await startPostgres({ durable: true });
  if (!cluster) return console.log('\nPostgreSQL is not installed here, so it was not measured.');
  // The cluster is new, whatever the kept folder holds.
  await measureDatabase('PostgreSQL', await mkdtemp(join(folder, 'postgres-')), cluster.url).finally(
    cluster.stop,
  );
}

// An exit, unlike a signal, stops the servers.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const folder = options.keep ? resolve(options.keep) : await mkdtemp(join(tmpdir(), 'tanqueo-bench-'));
const subjects = options.on.split(',');
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
try {
  if (subjects.includes('sqlite')) await measureDatabase('SQLite', folder);
  if (subjects.includes('postgres')) await measurePostgres(folder);
  if (subjects.includes('phone')) await measurePages(folder);
} finally {
  if (!options.keep) await rm(folder, { recursive: true, force: true });
}
