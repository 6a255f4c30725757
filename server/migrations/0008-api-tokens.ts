import type { AnyDb } from '@server/platform/database/database';
import { businessTable, createIndex } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await businessTable(db, 'apiTokens', {
    id: 'text',
    name: 'text',
    access: 'text',
    tokenHash: 'text',
    ending: 'text',
    createdAt: 'instant',
    createdBy: 'text',
    lastUsedAt: 'instant?',
  })
    .addPrimaryKeyConstraint('apiTokens_key', ['businessId', 'id'])
    .addUniqueConstraint('apiTokens_hash_unique', ['tokenHash'])
    .addForeignKeyConstraint('apiTokens_creator_key', ['createdBy'], 'accounts', ['id'], (key) =>
      key.onDelete('cascade'),
    )
    .execute();
  await createIndex(db, 'apiTokens', ['createdBy']);
}
