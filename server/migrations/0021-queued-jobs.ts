import { sql } from 'kysely';
import type { AnyDb } from '@server/platform/database/database';
import { createIndex, table } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await table(db, 'queuedJobs', {
    id: 'text',
    name: 'text',
    businessId: 'text?',
    owner: 'text',
    onceKey: 'text?',
    payload: 'json?',
    attempts: 'integer',
    runAt: 'instant?',
    error: 'text?',
    createdAt: 'instant',
    finishedAt: 'instant?',
  })
    .addPrimaryKeyConstraint('queuedJobs_key', ['id'])
    .addUniqueConstraint('queuedJobs_once_unique', ['onceKey'])
    .addForeignKeyConstraint('queuedJobs_business_key', ['businessId'], 'businesses', ['id'], (key) =>
      key.onDelete('cascade'),
    )
    .execute();
  await db.schema
    .createIndex('queuedJobs_waiting_index')
    .on('queuedJobs')
    .columns(['name', 'owner', 'runAt', 'id'])
    .where(sql.ref('runAt'), 'is not', null)
    .execute();
  for (const column of ['businessId', 'finishedAt']) await createIndex(db, 'queuedJobs', [column]);
}
