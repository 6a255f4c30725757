import type { AnyDb } from '@server/platform/database/database';
import { table } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await table(db, 'digestKeys', { accountId: 'text', key: 'text' })
    .addPrimaryKeyConstraint('digestKeys_key', ['accountId'])
    .addUniqueConstraint('digestKeys_key_unique', ['key'])
    .addForeignKeyConstraint('digestKeys_account_key', ['accountId'], 'accounts', ['id'], (key) =>
      key.onDelete('cascade'),
    )
    .execute();
}
