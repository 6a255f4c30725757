import { DEFAULT_MIGRATION_LOCK_TABLE, DEFAULT_MIGRATION_TABLE, Migrator, type Migration } from 'kysely';
import type { Progress } from '@server/platform/progress';
import { messageOf, StartupError } from '@server/platform/startup-error';
import { untyped, type Database, type Db } from './database';
import { openScratchDatabase } from './dialects';

/** Each file in `server/migrations` exports `up`. They run in the order of their names. */
const files = import.meta.glob<Migration>('../../migrations/*.ts', { eager: true });

const migrations: Record<string, Migration> = Object.fromEntries(
  Object.entries(files).map(([path, migration]) => [path.replace(/^.*\/|\.ts$/g, ''), migration]),
);

export const MIGRATION_TABLES = [DEFAULT_MIGRATION_TABLE, DEFAULT_MIGRATION_LOCK_TABLE];

export async function appliedMigrations(database: Database, db: Db): Promise<string[]> {
  if (!(await database.foreignKeys(db)).some(({ table }) => table === DEFAULT_MIGRATION_TABLE)) return [];
  const applied = await untyped(db)
    .selectFrom(DEFAULT_MIGRATION_TABLE)
    .select('name')
    .orderBy('name')
    .execute();
  return applied.map(({ name }) => name as string);
}

/** When this database was made, which tells it from any other: a restored copy has a time of its own. */
export async function firstMigratedAt({ read }: Database): Promise<string> {
  const migrated = untyped(read).selectFrom(DEFAULT_MIGRATION_TABLE).select('timestamp');
  return (await migrated.orderBy('timestamp').limit(1).executeTakeFirstOrThrow()).timestamp as string;
}

/** An older release must not touch data whose shape it does not know. */
export function requireKnownMigrations(names: string[], subject: string): void {
  const unknown = names.find((name) => !Object.hasOwn(migrations, name));
  if (unknown)
    throw new StartupError(
      `${subject} is from a newer release of Tanqueo (it has ${unknown}). Upgrade first.`,
    );
}

export function pendingMigrations(applied: string[]): string[] {
  requireKnownMigrations(applied, 'The database');
  return Object.keys(migrations).filter((name) => !applied.includes(name));
}

/**
 * The tables that these migrations make, found by running them on an empty database. A PostgreSQL schema may also hold
 * another application's, which are not ours to read or drop.
 */
export async function tablesMadeBy(names: string[]): Promise<Set<string>> {
  const scratch = await openScratchDatabase();
  try {
    for (const [name, { up }] of Object.entries(migrations)) if (names.includes(name)) await up(scratch);
    return new Set([
      ...MIGRATION_TABLES,
      ...(await scratch.introspection.getTables()).map(({ name }) => name),
    ]);
  } finally {
    await scratch.destroy();
  }
}

interface MigrateOptions {
  /** The names of the migrations to run. By default, all. */
  only?: string[];
  /** Hears of each step of an upgrade. Making a new database is quick, and reports nothing. */
  progress?: Progress;
}

/**
 * Runs the migrations that have not run yet, in one transaction. A failure or a kill thus leaves a database that the
 * release before can still serve, and the next call begins again at the first step.
 */
export async function migrate(
  database: Database,
  { only = Object.keys(migrations), progress }: MigrateOptions = {},
): Promise<void> {
  const applied = await appliedMigrations(database, database.read);
  const steps = pendingMigrations(applied).filter((name) => only.includes(name));
  const report = applied.length > 0 && steps.length > 0 ? progress : undefined;
  const reported = ([name, { up }]: [string, Migration]): [string, Migration] => [
    name,
    {
      up(db) {
        report?.(`  Step ${steps.indexOf(name) + 1} of ${steps.length}: ${name}`);
        return up(db);
      },
    },
  ];
  const chosen = Object.entries(migrations).filter(([name]) => only.includes(name));
  const migrator = new Migrator({
    db: database.write,
    provider: { getMigrations: async () => Object.fromEntries(chosen.map(reported)) },
    // A migration written in a fork, or on a branch, can be older by name than one that has already run.
    allowUnorderedMigrations: true,
  });

  const start = performance.now();
  report?.(
    'Upgrading the database. If this is interrupted, nothing is lost, and the next start does it again.',
  );
  const { error } = await migrator.migrateToLatest();
  if (error)
    throw new StartupError(`The database could not be migrated: ${messageOf(error)}.`, { cause: error });
  await database.informPlanner();
  report?.(`The database was upgraded in ${((performance.now() - start) / 1000).toFixed(1)} s.`);
}
