import type { AnyDb } from '@server/platform/database/database';
import { addFields } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await addFields(db, 'imports', { updated: 'integer?' });
}
