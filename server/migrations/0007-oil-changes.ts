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
}
