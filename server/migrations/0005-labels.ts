import type { AnyDb } from '@server/platform/database/database';
import { businessTable, createIndex } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  // The vehicle is no foreign key: a label must not keep it from being deleted.
  await businessTable(db, 'labels', {
    id: 'text',
    token: 'text',
    vehicleId: 'text?',
    createdAt: 'instant',
    revokedAt: 'instant?',
  })
    .addPrimaryKeyConstraint('labels_key', ['businessId', 'id'])
    .addUniqueConstraint('labels_token_unique', ['token'])
    .execute();
  await createIndex(db, 'labels', ['businessId', 'vehicleId']);
}
