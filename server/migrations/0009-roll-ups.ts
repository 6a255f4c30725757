import type { AnyDb } from '@server/platform/database/database';
import { businessTable, createIndex } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await businessTable(db, 'rollUps', {
    grain: 'text',
    span: 'text',
    period: 'text',
    key: 'text',
    fleetId: 'text',
    logs: 'integer',
    refills: 'integer',
    fuelBought: 'quantity',
    cost: 'quantity',
    distance: 'quantity',
    logsWithDistance: 'integer',
    fuelUsed: 'quantity',
    logsWithFuelUsed: 'integer',
    stretches: 'integer',
    stretchDistance: 'quantity',
    stretchFuel: 'quantity',
    comparedStretches: 'integer',
    expectedFuel: 'quantity',
    comparedFuel: 'quantity',
    carbon: 'quantity',
    fuelWithoutCarbon: 'quantity',
  })
    .addPrimaryKeyConstraint('rollUps_key', ['businessId', 'grain', 'span', 'period', 'key', 'fleetId'])
    .execute();
  await createIndex(db, 'rollUps', ['key', 'businessId', 'grain', 'span', 'period']);
}
