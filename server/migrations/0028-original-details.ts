import type { AnyDb } from '@server/platform/database/database';

/** What a corrected log first said of its product, total, station and receipt: see `imports/known-logs.ts`. */
export async function up(db: AnyDb): Promise<void> {
  await db.schema.alterTable('fuelLogs').addColumn('originalDetails', 'text').execute();
}
