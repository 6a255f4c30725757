import { sql } from 'kysely';
import type { AnyDb } from '@server/platform/database/database';
import { businessTable } from '@server/platform/database/schema-builders';

interface Change {
  field: string;
  from: unknown;
}

/** How the history's value of each field that identifies a log is written in its column. */
const COLUMN_OF: Record<string, (value: unknown) => unknown> = {
  occurredAt: (value) => Date.parse(value as string),
  mileage: (value) => Math.round((value as number) * 1000),
  fuelAmount: (value) => Math.round((value as number) * 1000),
};

/** A log that was never corrected still says what it said. The others are taken back through their history. */
async function recallOriginals(db: AnyDb): Promise<void> {
  const corrections = await db
    .selectFrom('auditEntries')
    .innerJoin('fuelLogs', (join) =>
      join
        .onRef('fuelLogs.businessId', '=', 'auditEntries.businessId')
        .onRef('fuelLogs.id', '=', 'auditEntries.rowId'),
    )
    .select(['fuelLogs.businessId', 'rowId', 'changes', 'vehicleId', ...Object.keys(COLUMN_OF)])
    .where('resource', '=', 'fuel-logs')
    .where('action', '=', 'updated')
    .orderBy('at', 'desc')
    .orderBy('auditEntries.id', 'desc')
    .execute();
  const originals = new Map<string, Record<string, unknown>>();
  for (const correction of corrections) {
    const key = `${correction.businessId as string} ${correction.rowId as string}`;
    for (const { field, from } of JSON.parse(correction.changes as string) as Change[]) {
      const toColumn = COLUMN_OF[field];
      if (!toColumn) continue;
      const value = from === null ? null : toColumn(from);
      originals.set(key, { ...(originals.get(key) ?? correction), [field]: value });
    }
  }
  for (const { businessId, rowId, vehicleId, occurredAt, mileage, fuelAmount } of originals.values()) {
    const originalEntry = [Math.floor((occurredAt as number) / 1000), mileage, fuelAmount].join(':');
    await db
      .updateTable('fuelLogs')
      .set({ originalEntry, originalVehicleId: vehicleId })
      .where('businessId', '=', businessId)
      .where('id', '=', rowId)
      .execute();
  }
}

export async function up(db: AnyDb): Promise<void> {
  for (const column of ['originalEntry', 'originalVehicleId', 'originalVehicleName'])
    await db.schema.alterTable('fuelLogs').addColumn(column, 'text').execute();
  await db.schema.alterTable('fuelLogs').addColumn('mileageBefore', 'bigint').execute();
  await recallOriginals(db);
  await db.schema
    .createIndex('fuelLogs_originalEntry_index')
    .on('fuelLogs')
    .columns(['businessId', 'originalEntry'])
    .where(sql.ref('originalEntry'), 'is not', null)
    .execute();

  await businessTable(db, 'importedRows', { resource: 'text', contentHash: 'text', rowId: 'text' })
    .addPrimaryKeyConstraint('importedRows_key', ['businessId', 'resource', 'contentHash'])
    .execute();
}
