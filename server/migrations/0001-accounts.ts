import type { AnyDb } from '@server/platform/database/database';
import { createIndex, table } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await table(db, 'accounts', {
    id: 'text',
    type: 'integer',
    name: 'text',
    username: 'text',
    usernameKey: 'text',
    email: 'text?',
    emailKey: 'text?',
    passwordHash: 'text?',
    profilePicture: 'text?',
    preferences: 'json',
    createdAt: 'instant',
  })
    .addPrimaryKeyConstraint('accounts_key', ['id'])
    .addUniqueConstraint('accounts_username_unique', ['usernameKey'])
    .addUniqueConstraint('accounts_email_unique', ['emailKey'])
    .execute();

  const tokenTables = {
    sessions: { id: 'text', lifetime: 'integer' },
    passwordResets: {},
  } as const;
  for (const [name, columns] of Object.entries(tokenTables)) {
    await table(db, name, { tokenHash: 'text', accountId: 'text', expiresAt: 'instant', ...columns })
      .addPrimaryKeyConstraint(`${name}_key`, ['tokenHash'])
      .addForeignKeyConstraint(`${name}_account_key`, ['accountId'], 'accounts', ['id'], (key) =>
        key.onDelete('cascade'),
      )
      .execute();
    await createIndex(db, name, ['accountId']);
  }
  await createIndex(db, 'sessions', ['id']);

  await table(db, 'throttles', { key: 'text', attempts: 'integer', expiresAt: 'instant' })
    .addPrimaryKeyConstraint('throttles_key', ['key'])
    .execute();
  await table(db, 'jobRuns', { name: 'text', startedAt: 'instant' })
    .addPrimaryKeyConstraint('jobRuns_key', ['name'])
    .execute();
}
