import { findByLogin, isActive } from '@server/modules/accounts/account-store';
import { issueResetPath, RESET_LIFETIME } from '@server/modules/accounts/password-reset';
import { appliedMigrations, requireKnownMigrations } from '@server/platform/database/migrate';
import { publicUrl, type Settings } from '@server/platform/settings';
import { StartupError } from '@server/platform/startup-error';
import { withDatabase } from './with-database';

/** Prints the link that a reset mail would hold, so that no password passes through a shell or its history. */
export function resetPassword(settings: Settings, login: string): Promise<void> {
  return withDatabase(settings, 'The password could not be reset', async (database) => {
    const applied = await appliedMigrations(database, database.read);
    if (applied.length === 0)
      throw new StartupError('There are no accounts here. Check DATA_DIR and DATABASE_URL.');
    requireKnownMigrations(applied, 'The database');
    const account = await findByLogin(database.read, login);
    if (!account) throw new StartupError(`No account has the username or email "${login}".`);
    if (!(await isActive(database.read, account)))
      throw new StartupError(
        `${account.username} is archived. An administrator must restore that user first.`,
      );
    const path = await issueResetPath(database.write, account.id, Date.now() + RESET_LIFETIME);
    console.log(`This link sets a new password for ${account.username}. It works once, within an hour:`);
    console.log(publicUrl(settings) + path);
  });
}
