import type { AnyDb } from '@server/platform/database/database';
import { createIndex, table } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await table(db, 'idempotencyKeys', {
    keyHash: 'text',
    accountId: 'text?',
    businessId: 'text?',
    sealed: 'text',
    createdAt: 'instant',
  })
    .addPrimaryKeyConstraint('idempotencyKeys_key', ['keyHash'])
    .addForeignKeyConstraint('idempotencyKeys_account_key', ['accountId'], 'accounts', ['id'], (key) =>
      key.onDelete('cascade'),
    )
    .addForeignKeyConstraint('idempotencyKeys_business_key', ['businessId'], 'businesses', ['id'], (key) =>
      key.onDelete('cascade'),
    )
    .execute();
  for (const column of ['accountId', 'businessId', 'createdAt'])
    await createIndex(db, 'idempotencyKeys', [column]);
}
