import type { AnyDb } from '@server/platform/database/database';
import { createResourceTable } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await createResourceTable(db, 'oilChanges', {
    vehicleId: '->vehicles',
    changedOn: 'date',
    mileage: 'quantity',
    oilType: 'text',
    cost: 'quantity?',
    intervalDistance: 'quantity?',
    intervalMonths: 'integer?',
  });
  // A distance since a service has to allow for replaced meters, which are a few logs among very many.
  await db.schema
    .createIndex('fuelLogs_meterChanges_index')
    .on('fuelLogs')
    .columns(['businessId', 'vehicleId', 'newMeterStart'])
    .where('newMeterStart', 'is not', null)
    .execute();
}
