import { DEFAULT_MIGRATION_LOCK_TABLE, DEFAULT_MIGRATION_TABLE, Migrator, type Migration } from 'kysely';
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

/** Runs the migrations that have not run yet: all of them, or only those named. */
export async function migrate(database: Database, only = Object.keys(migrations)): Promise<void> {
  requireKnownMigrations(await appliedMigrations(database, database.read), 'The database');
  const chosen = Object.fromEntries(Object.entries(migrations).filter(([name]) => only.includes(name)));
  const migrator = new Migrator({
    db: database.write,
    provider: { getMigrations: async () => chosen },
    // A migration written in a fork, or on a branch, can be older by name than one that has already run.
    allowUnorderedMigrations: true,
  });
  const { error } = await migrator.migrateToLatest();
  if (error)
    throw new StartupError(`The database could not be migrated: ${messageOf(error)}.`, { cause: error });
  await database.informPlanner();
}
