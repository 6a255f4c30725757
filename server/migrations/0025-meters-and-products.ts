import { sql } from 'kysely';
import type { AnyDb } from '@server/platform/database/database';
import { addFields, businessTable, createIndex } from '@server/platform/database/schema-builders';

const PLACE = ['grain', 'span', 'period', 'key', 'fleetId'];
const SUMS = [
  ...[
    'logs',
    'refills',
    'fuelBought',
    'cost',
    'distance',
    'logsWithDistance',
    'fuelUsed',
    'logsWithFuelUsed',
  ],
  ...['stretches', 'stretchDistance', 'stretchFuel', 'comparedStretches', 'expectedFuel', 'comparedFuel'],
  ...['carbon', 'fuelWithoutCarbon'],
];

/** The series joins the key. Every log so far is of the ordinary one, so the sums stay as they are. */
async function keyRollUpsBySeries(db: AnyDb): Promise<void> {
  await db.schema.alterTable('rollUps').renameTo('formerRollUps').execute();
  const columns = Object.fromEntries([
    ...PLACE.map((name) => [name, 'text'] as const),
    ...SUMS.map((name) => [name, 'integer'] as const),
  ]);
  await ['freeFuel', 'fuelLost', 'lossCost']
    .reduce(
      (table, name) => table.addColumn(name, 'bigint', (column) => column.notNull().defaultTo(0)),
      businessTable(db, 'rollUps', columns),
    )
    .addColumn('series', 'text', (column) => column.notNull().defaultTo(''))
    .addPrimaryKeyConstraint('rollUps_series_key', ['businessId', ...PLACE, 'series'])
    .execute();
  const copied = ['businessId', ...PLACE, ...SUMS];
  await db
    .insertInto('rollUps')
    .columns(copied)
    .expression(db.selectFrom('formerRollUps').select(copied))
    .execute();
  await db.schema.dropTable('formerRollUps').execute();
  await createIndex(db, 'rollUps', ['key', 'businessId', 'grain', 'span', 'period']);
}

export async function up(db: AnyDb): Promise<void> {
  await addFields(db, 'businesses', { economyUnit: 'text?', co2PerKwh: 'quantity?' });
  await addFields(
    db,
    'vehicles',
    { meter: 'text', meterUnit: 'text?', secondFuelType: 'text?', secondTankCapacity: 'quantity?' },
    { fill: { meter: 'distance' } },
  );
  const needed = ['initialFuelGaugePercent', 'fuelTankCapacity', 'year', 'brand', 'model', 'fuelType'];
  await db
    .updateTable('vehicles')
    .set({ incomplete: 0 })
    .where('plateNumber', 'is', null)
    .where(({ and }) => and(needed.map((name) => sql<boolean>`${sql.ref(name)} is not null`)))
    .execute();

  await addFields(db, 'fuelLogs', { hours: 'quantity?', volumePerHour: 'quantity?' });
  // With a default, neither database rewrites the logs.
  await db.schema
    .alterTable('fuelLogs')
    .addColumn('series', 'text', (column) => column.notNull().defaultTo(''))
    .execute();
  await keyRollUpsBySeries(db);
}
