import { sql } from 'kysely';
import type { AnyDb } from '@server/platform/database/database';
import { businessTable } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await businessTable(db, 'periods', {
    id: 'text',
    month: 'text',
    closedAt: 'instant',
    closedBy: 'text',
    figures: 'json',
    reopenedAt: 'instant?',
    reopenedBy: 'text?',
    reason: 'text?',
  })
    .addPrimaryKeyConstraint('periods_key', ['businessId', 'id'])
    .execute();
  await db.schema
    .createIndex('periods_month_unique')
    .unique()
    .on('periods')
    .columns(['businessId', 'month'])
    .where(sql.ref('reopenedAt'), 'is', null)
    .execute();
  await businessTable(db, 'lateArrivals', { periodId: 'text', rowId: 'text' })
    .addPrimaryKeyConstraint('lateArrivals_key', ['businessId', 'periodId', 'rowId'])
    .execute();
}
