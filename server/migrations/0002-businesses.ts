import { sql } from 'kysely';
import type { AnyDb } from '@server/platform/database/database';
import {
  businessTable,
  createIndex,
  createResourceTable,
  META_COLUMNS,
  table,
} from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await table(db, 'businesses', {
    ...META_COLUMNS,
    businessId: 'text',
    name: 'text',
    email: 'text?',
    legalName: 'text',
    taxId: 'text',
    phoneNumber: 'text',
    address: 'text',
    image: 'text?',
    distanceUnit: 'text',
    volumeUnit: 'text',
    currency: 'text',
    timeZone: 'text',
    taxRate: 'quantity',
  })
    .addPrimaryKeyConstraint('businesses_key', ['id'])
    .addUniqueConstraint('businesses_business_unique', ['businessId'])
    .execute();

  await businessTable(db, 'subscriptions', {
    plan: 'text',
    state: 'text',
    period: 'text',
    nextBillingDate: 'date?',
  })
    .addPrimaryKeyConstraint('subscriptions_key', ['businessId'])
    .execute();

  // A membership outlives its account, so its id is no foreign key.
  await createResourceTable(db, 'users', {
    name: 'text',
    email: 'text?',
    username: 'text',
    profilePicture: 'text?',
    role: 'integer',
    useQR: 'boolean',
    usePlateNumber: 'boolean',
    useGallery: 'boolean',
    modules: 'json',
    owner: 'boolean',
    type: 'integer',
  });
  await createIndex(db, 'users', ['id']);
  await db.schema
    .createIndex('users_owner_unique')
    .unique()
    .on('users')
    .column('businessId')
    .where(sql.ref('owner'), '=', 1)
    .execute();

  await businessTable(db, 'invitations', {
    id: 'text',
    accountId: 'text',
    login: 'text',
    role: 'integer',
    inviterName: 'text',
    createdAt: 'instant',
  })
    .addPrimaryKeyConstraint('invitations_key', ['id'])
    .addUniqueConstraint('invitations_account_unique', ['accountId', 'businessId'])
    .addForeignKeyConstraint('invitations_account_key', ['accountId'], 'accounts', ['id'], (key) =>
      key.onDelete('cascade'),
    )
    .execute();

  await businessTable(db, 'auditEntries', {
    id: 'text',
    resource: 'text',
    rowId: 'text',
    action: 'text',
    at: 'instant',
    actorId: 'text',
    actorName: 'text',
    reason: 'text?',
    changes: 'json',
    labels: 'json',
  })
    .addPrimaryKeyConstraint('auditEntries_key', ['id'])
    .execute();
  await createIndex(db, 'auditEntries', ['businessId', 'rowId']);
  await createIndex(db, 'auditEntries', ['businessId', 'actorId']);

  await table(db, 'photos', {
    id: 'text',
    businessId: 'text?',
    resource: 'text',
    rowId: 'text',
    hash: 'text',
    size: 'integer',
    createdAt: 'instant',
  })
    .addPrimaryKeyConstraint('photos_key', ['id'])
    .addForeignKeyConstraint('photos_business_key', ['businessId'], 'businesses', ['id'], (key) =>
      key.onDelete('cascade'),
    )
    .execute();
  await createIndex(db, 'photos', ['businessId', 'rowId']);
}
