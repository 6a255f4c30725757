import type { AnyDb } from '@server/platform/database/database';
import { businessTable } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await businessTable(db, 'stagedImports', {
    importId: 'text',
    hidden: 'boolean',
    abandoned: 'boolean',
    countedTo: 'text',
  })
    .addPrimaryKeyConstraint('stagedImports_key', ['businessId'])
    .execute();
  await db.schema.alterTable('vehicles').addColumn('importId', 'text').execute();
  await db.schema
    .createIndex('fuelLogs_importId_index')
    .on('fuelLogs')
    .columns(['businessId', 'importId', 'id', 'vehicleId'])
    .where('importId', 'is not', null)
    .execute();
}
