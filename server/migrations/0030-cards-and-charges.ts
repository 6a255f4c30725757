import { sql } from 'kysely';
import type { AnyDb } from '@server/platform/database/database';
import { businessTable, createIndex, createResourceTable } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await createResourceTable(
    db,
    'cards',
    { number: 'text', provider: 'text?', vehicleId: '->vehicles?', userId: '->users?' },
    { unique: ['number'] },
  );

  const newestFirst = ['occurredAt', 'id'];
  await createResourceTable(
    db,
    'charges',
    {
      occurredAt: 'instant',
      dateOnly: 'boolean',
      kind: 'text',
      vehicleId: '->vehicles?',
      plateNumber: 'text?',
      cardId: '->cards?',
      stationId: '->stations?',
      fuelType: 'text?',
      fuelAmount: 'quantity?',
      total: 'quantity',
      billed: 'quantity',
      tax: 'quantity?',
      documentNumber: 'text?',
      mileage: 'quantity?',
      description: 'text?',
      invoiceFile: 'text?',
      fleetId: '->fleets?',
      source: 'text',
      importId: 'text?',
      invoiceImportId: 'text?',
      hasCardsVehicle: 'boolean',

      // What people decided.
      decision: 'text?',
      decisionReason: 'text?',
      linkedLogId: 'text?',
      unlinkedLogIds: 'json?',
      acceptedFigures: 'text?',
      acceptedRule: 'text?',

      // Derived from the above, and can be rebuilt from it.
      localDate: 'date',
      plateKey: 'text?',
      outsideHours: 'boolean',
      state: 'text',
      logId: 'text?',
      matchedBy: 'text?',
      difference: 'quantity?',
      moneyAtStake: 'quantity',
    },
    { orderedBy: newestFirst },
  );
  await createIndex(db, 'charges', ['businessId', ...newestFirst]);
  await createIndex(db, 'charges', ['businessId', 'state', 'moneyAtStake']);

  const partialIndexes = [
    ['importId', 'id'],
    ['importId', 'vehicleId'],
    ['invoiceImportId', 'id'],
    ['linkedLogId'],
    ['plateKey', 'vehicleId'],
  ];
  for (const [first = '', ...rest] of partialIndexes) {
    await db.schema
      .createIndex(['charges', first, ...rest, 'index'].join('_'))
      .on('charges')
      .columns(['businessId', first, ...rest])
      .where(first, 'is not', null)
      .execute();
  }
  await db.schema
    .createIndex('fuelLogs_uncharged_index')
    .on('fuelLogs')
    .columns(['businessId', 'billing', 'occurredAt'])
    .where(sql.ref('billing'), '=', 'uncharged')
    .execute();

  await businessTable(db, 'namedPlates', { plateKey: 'text', vehicleId: 'text' })
    .addPrimaryKeyConstraint('namedPlates_key', ['businessId', 'plateKey'])
    .execute();
  await businessTable(db, 'statements', { importId: 'text', startDate: 'date', endDate: 'date' })
    .addPrimaryKeyConstraint('statements_key', ['businessId', 'importId'])
    .execute();
  await businessTable(db, 'statementVehicles', { importId: 'text', vehicleId: 'text' })
    .addPrimaryKeyConstraint('statementVehicles_key', ['businessId', 'importId', 'vehicleId'])
    .execute();
}
