import type { AnyDb } from '@server/platform/database/database';
import { createResourceTable } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await createResourceTable(db, 'views', {
    name: 'text',
    resource: 'text',
    shared: 'boolean',
    filters: 'json',
    sort: 'text?',
    columns: 'json',
    groupBy: 'json',
    measure: 'text?',
    ownerId: '->users',
  });
}
