import type { Database } from '@server/platform/database/database';
import { openDatabase } from '@server/platform/database/dialects';
import type { Settings } from '@server/platform/settings';
import { messageOf, StartupError } from '@server/platform/startup-error';

/** Opens the database for one command, without migrating it. Any failure becomes a line that begins with `failure`. */
export async function withDatabase(
  settings: Settings,
  failure: string,
  run: (database: Database) => Promise<void>,
): Promise<void> {
  const database = await openDatabase(settings);
  try {
    await run(database);
  } catch (error) {
    throw error instanceof StartupError
      ? error
      : new StartupError(`${failure}: ${messageOf(error)}.`, { cause: error });
  } finally {
    await database.close();
  }
}
