import type { AnyDb } from '@server/platform/database/database';
import { businessTable, createIndex } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  const member = ['businessId', 'userId'];
  await businessTable(db, 'notices', {
    id: 'text',
    userId: 'text',
    kind: 'text',
    resource: 'text',
    action: 'text',
    rowId: 'text?',
    details: 'json',
    link: 'text',
    total: 'integer',
    createdAt: 'instant',
    readAt: 'instant?',
  })
    .addPrimaryKeyConstraint('notices_key', ['businessId', 'id'])
    .addForeignKeyConstraint('notices_userId_key', member, 'users', ['businessId', 'id'], (key) =>
      key.onDelete('cascade'),
    )
    .execute();
  await createIndex(db, 'notices', [...member, 'createdAt']);
  await createIndex(db, 'notices', ['businessId', 'rowId']);
  await createIndex(db, 'notices', ['createdAt']);

  await businessTable(db, 'noticeKeys', { userId: 'text', onceKey: 'text', createdAt: 'instant' })
    .addPrimaryKeyConstraint('noticeKeys_key', [...member, 'onceKey'])
    .addForeignKeyConstraint('noticeKeys_userId_key', member, 'users', ['businessId', 'id'], (key) =>
      key.onDelete('cascade'),
    )
    .execute();
  await createIndex(db, 'noticeKeys', ['createdAt']);
}
