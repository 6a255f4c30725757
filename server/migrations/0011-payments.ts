import type { AnyDb } from '@server/platform/database/database';
import { businessTable, createIndex } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  for (const column of ['terms', 'scheduled', 'termEndsOn', 'remindedFor'])
    await db.schema.alterTable('subscriptions').addColumn(column, 'text').execute();
  await createIndex(db, 'subscriptions', ['termEndsOn']);

  await businessTable(db, 'payments', {
    id: 'text',
    clientTransactionId: 'text',
    plan: 'text',
    period: 'text',
    price: 'integer',
    amount: 'integer',
    quotedOn: 'date',
    billedTo: 'json',
    createdAt: 'instant',
    status: 'text',
    transactionId: 'integer?',
    returnedAt: 'instant?',
    claimedUntil: 'instant?',
    authorizationCode: 'text?',
    paidAt: 'instant?',
    startsOn: 'date?',
    endsOn: 'date?',
  })
    .addPrimaryKeyConstraint('payments_key', ['businessId', 'id'])
    .addUniqueConstraint('payments_clientTransactionId_unique', ['clientTransactionId'])
    .execute();
  await createIndex(db, 'payments', ['status']);
}
