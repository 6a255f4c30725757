import { sql } from 'kysely';
import type { AnyDb } from '@server/platform/database/database';
import { createIndex, createResourceTable } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  const newestFirst = ['occurredAt', 'id'];
  await createResourceTable(
    db,
    'fuelLogs',
    {
      vehicleId: '->vehicles',
      kind: 'text',
      occurredAt: 'instant',
      mileage: 'quantity?',
      fuelGaugeInitial: 'quantity?',
      fuelGaugeFinal: 'quantity?',
      fuelAmount: 'quantity?',
      fuelCost: 'quantity?',
      tax: 'quantity?',
      totalExpense: 'quantity?',
      paymentType: 'text?',
      fuelType: 'text?',
      fullTank: 'boolean?',
      missedFill: 'boolean?',
      station: 'text?',
      receiptNumber: 'text?',
      panelImage: 'text?',
      billImage: 'text?',
      dispenserImage: 'text?',
      notes: 'text?',
      responsibleId: '->users?',
      overrideReason: 'text?',
      oldMeterEnd: 'quantity?',
      newMeterStart: 'quantity?',
      fleetId: '->fleets?',
      source: 'text',
      importId: 'text?',
      billHash: 'text?',

      // Facts of review.
      reviewed: 'boolean',
      voided: 'boolean',
      acceptedFlags: 'json',
      heldFlags: 'json',

      // Derived from the above, and can be rebuilt from it.
      localDate: 'date',
      subtotal: 'quantity?',
      fuelConsumed: 'quantity?',
      trusted: 'boolean',
      distance: 'quantity?',
      stretchDistance: 'quantity?',
      fuelUsed: 'quantity?',
      economy: 'quantity?',
      expectedFuel: 'quantity?',
      tireBrands: 'json?',
      fuelAtStake: 'quantity',
      flags: 'json',
      flagDetails: 'json',
      status: 'text',
    },
    { orderedBy: newestFirst },
  );
  await createIndex(db, 'fuelLogs', ['businessId', ...newestFirst]);
  await createIndex(db, 'fuelLogs', ['businessId', 'status', ...newestFirst]);
  // All that the review queue filters by, so that counting it reads no log.
  await db.schema
    .createIndex('fuelLogs_queue_index')
    .on('fuelLogs')
    .columns(['businessId', 'status', 'archived', 'fleetId', 'source', 'occurredAt'])
    .columns(['createdBy', 'responsibleId', 'fuelAtStake'])
    .where(sql.ref('status'), '=', 'flagged')
    .execute();
  // A log is checked for an earlier copy of its bill, and a distance allows for replaced meters.
  for (const column of ['billHash', 'newMeterStart']) {
    await db.schema
      .createIndex(`fuelLogs_${column}_index`)
      .on('fuelLogs')
      .columns(['businessId', 'vehicleId', column])
      .where(column, 'is not', null)
      .execute();
  }
}
