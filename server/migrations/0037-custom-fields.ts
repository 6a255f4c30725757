import type { AnyDb } from '@server/platform/database/database';
import { addFields, createResourceTable, createUniqueIndex } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await createResourceTable(db, 'customFields', {
    label: 'text',
    resource: 'text',
    kind: 'text',
    key: 'text',
    options: 'json',
    required: 'boolean',
    archivedOptions: 'json',
  });
  await createUniqueIndex(db, 'customFields', ['resource', 'key']);
  await addFields(db, 'businesses', { customDefinitions: 'json?' });
  // A column with no default is added without rewriting a row, however many there are.
  for (const table of ['vehicles', 'fleets', 'users', 'fuelLogs'])
    await addFields(db, table, { custom: 'json?' });
}
