import type { AnyDb } from '@server/platform/database/database';
import { businessTable } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await businessTable(db, 'imports', {
    id: 'text',
    resource: 'text',
    fileName: 'text',
    layoutId: 'text',
    layoutName: 'text?',
    imported: 'integer',
    duplicates: 'integer',
    skipped: 'integer',
    addedIds: 'json',
    createdAt: 'instant',
    createdBy: 'text',
    createdByName: 'text',
    undoneAt: 'instant?',
    undoneBy: 'text?',
  })
    .addPrimaryKeyConstraint('imports_key', ['businessId', 'id'])
    .execute();

  await businessTable(db, 'importMappings', { resource: 'text', signature: 'text', choices: 'json' })
    .addPrimaryKeyConstraint('importMappings_key', ['businessId', 'resource', 'signature'])
    .execute();
}
