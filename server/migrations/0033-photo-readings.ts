import type { AnyDb } from '@server/platform/database/database';
import { addFields } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await addFields(db, 'businesses', { readPhotos: 'boolean' }, { fill: { readPhotos: 1 } });
  // The stored logs have no readings, and get none until a photo of theirs is replaced.
  await addFields(db, 'fuelLogs', { panelReading: 'text?', receiptReading: 'text?' });
}
