import type { AnyDb } from '@server/platform/database/database';
import { businessTable, createIndex, createResourceTable } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await createResourceTable(db, 'webhooks', {
    url: 'text',
    events: 'json',
    active: 'boolean',
    signingKey: 'text',
    keeperId: 'text',
  });
  await businessTable(db, 'webhookDeliveries', {
    id: 'text',
    webhookId: 'text',
    type: 'text',
    body: 'json',
    state: 'text',
    round: 'integer',
    attempts: 'integer',
    status: 'integer?',
    fault: 'text?',
    createdAt: 'instant',
    triedAt: 'instant?',
  })
    .addPrimaryKeyConstraint('webhookDeliveries_key', ['businessId', 'id'])
    .execute();
  await createIndex(db, 'webhookDeliveries', ['businessId', 'webhookId', 'createdAt', 'id']);
  await createIndex(db, 'webhookDeliveries', ['createdAt']);
}
