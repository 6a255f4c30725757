import type { AnyDb } from '@server/platform/database/database';
import { createResourceTable } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await createResourceTable(db, 'tires', {
    vehicleId: '->vehicles',
    brand: 'text',
    position: 'text',
    cost: 'quantity?',
    fittedOn: 'date',
    fittedMileage: 'quantity',
    removedOn: 'date?',
    removedMileage: 'quantity?',
    treadDepth: 'quantity?',
    status: 'text',
  });
}
