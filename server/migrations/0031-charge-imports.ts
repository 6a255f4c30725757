import type { AnyDb } from '@server/platform/database/database';
import { addFields, businessTable, createIndex } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await addFields(db, 'cards', { importId: 'text?' });
  await addFields(db, 'charges', {
    sourceKey: 'text?',
    sourceMarks: 'json?',
    invoiceKey: 'text?',
    sides: 'json?',
  });
  for (const column of ['sourceKey', 'invoiceKey', 'invoiceFile']) {
    await db.schema
      .createIndex(`charges_${column}_index`)
      .on('charges')
      .columns(['businessId', column])
      .where(column, 'is not', null)
      .execute();
  }

  await businessTable(db, 'chargeListings', { chargeId: 'text', importId: 'text' })
    .addPrimaryKeyConstraint('chargeListings_key', ['businessId', 'chargeId', 'importId'])
    .execute();
  await createIndex(db, 'chargeListings', ['businessId', 'importId', 'chargeId']);

  await businessTable(db, 'statementImports', { importId: 'text' })
    .addPrimaryKeyConstraint('statementImports_key', ['businessId', 'importId'])
    .execute();
  await db
    .insertInto('statementImports')
    .columns(['businessId', 'importId'])
    .expression(db.selectFrom('imports').select(['businessId', 'id']).where('layoutId', '=', 'fuelCard'))
    .execute();
  await businessTable(db, 'loggedRows', { vehicleId: 'text', logId: 'text', importId: 'text', entry: 'text' })
    .addPrimaryKeyConstraint('loggedRows_key', ['businessId', 'vehicleId', 'logId'])
    .execute();
  await createIndex(db, 'loggedRows', ['businessId', 'importId', 'logId']);
}
