import type { AnyDb } from '@server/platform/database/database';

export async function up(db: AnyDb): Promise<void> {
  // With the id, which orders the very many logs that share a price or a station.
  for (const column of ['fuelCost', 'station']) {
    const index = db.schema.createIndex(`fuelLogs_${column}_index`).on('fuelLogs');
    await index.columns(['businessId', column, 'id']).where(column, 'is not', null).execute();
  }
}
