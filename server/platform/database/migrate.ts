import { Migrator, type Migration } from 'kysely';
import { messageOf, StartupError } from '@server/platform/startup-error';
import type { Database } from './database';

/** Each file in `server/migrations` exports `up`. They run in the order of their names. */
const files = import.meta.glob<Migration>('../../migrations/*.ts', { eager: true });

export const migrations: Record<string, Migration> = Object.fromEntries(
  Object.entries(files).map(([path, migration]) => [path.replace(/^.*\/|\.ts$/g, ''), migration]),
);

export async function migrate(database: Database): Promise<void> {
  const migrator = new Migrator({
    db: database.write,
    provider: { getMigrations: async () => migrations },
    // A migration written in a fork, or on a branch, can be older by name than one that has already run.
    allowUnorderedMigrations: true,
  });
  const { error } = await migrator.migrateToLatest();
  if (error)
    throw new StartupError(`The database could not be migrated: ${messageOf(error)}.`, { cause: error });
}
