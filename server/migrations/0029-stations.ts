import type { AnyDb } from '@server/platform/database/database';
import { createResourceTable } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await createResourceTable(db, 'stations', {
    name: 'text',
    taxId: 'text?',
    address: 'text?',
    spellings: 'text?',
  });
}
