import { sql } from 'kysely';
import { DAY, HOUR } from '@/domain/calendar';
import { ROLES } from '@/domain/roles';
import { users } from '@/resources/users';
import { webhooks } from '@/resources/webhooks';
import type { Values } from '@/schema/row';
import { insertMany } from '@server/crud/columns';
import type { Work } from '@server/crud/work';
import type { Db } from '@server/platform/database/database';
import { pruneRows } from '@server/platform/database/prune';
import { newId } from '@server/platform/ids';
import type { Job } from '@server/platform/jobs';
import { rooms } from '@server/platform/live/rooms';
import { enqueue, type QueuedJob } from '@server/platform/queue/queued-jobs';
import { post, type Outcome } from './post';

export const STATES = ['pending', 'delivered', 'failed'] as const;

export interface Delivery extends Outcome {
  businessId: string;
  /** Sent as `webhook-id`, the same at every attempt. */
  id: string;
  webhookId: string;
  type: string;
  body: string;
  state: (typeof STATES)[number];
  /** How often someone has had it sent again. A job that was queued for an earlier round does nothing. */
  round: number;
  attempts: number;
  createdAt: number;
  triedAt: number | null;
}

declare module '@server/platform/database/tables' {
  interface Tables {
    webhookDeliveries: Delivery;
  }
  interface PrivateColumns {
    webhooks: {
      /** Signing needs the secret itself, so unlike a token it cannot be stored as a hash. */
      signingKey: string;
      /** The administrator who last set it up, and with whose rights its events are read. */
      keeperId: string;
    };
  }
}

export const TEST_EVENT = 'webhooks.test';
const KEPT_DAYS = 30;
const ATTEMPTS = 13;

export const deliveryJob: QueuedJob<Pick<Delivery, 'id' | 'round'>> = {
  name: 'deliver-webhook',
  attempts: ATTEMPTS,
  // 5 s, 15 s, 45 s and so on, for 28 hours in all.
  backOff: (attempt) => Math.min(5000 * 3 ** (attempt - 1), 6 * HOUR),
  lease: 12_000,
  // A receiver that hangs costs only a socket, so many deliveries may be under way at once.
  atOnce: 500,
  async run({ id, round }, { services, businessId, attempt, signal }) {
    const { database, settings, live, now } = services;
    const key = { businessId: businessId ?? '', id, round, state: 'pending' } as const;
    const delivery = await database.read
      .selectFrom('webhookDeliveries')
      .selectAll()
      .where((where) => where.and(key))
      .executeTakeFirst();
    if (!delivery) return;
    const webhook = await database.read
      .selectFrom('webhooks')
      .select(['url', 'signingKey', 'active'])
      .where((where) => where.and({ businessId: key.businessId, id: delivery.webhookId }))
      .executeTakeFirst();
    const record = async (changes: Partial<Delivery>): Promise<void> => {
      const changed = database.write.updateTable('webhookDeliveries').set(changes);
      await changed.where((where) => where.and(key)).execute();
      live.publish(rooms.role(key.businessId, ROLES.admin), {
        businessId: key.businessId,
        resource: webhooks.name,
        type: 'updated',
        ids: [delivery.webhookId],
      });
    };
    const isTest = delivery.type === TEST_EVENT;
    if (!webhook || (!webhook.active && !isTest)) return record({ state: 'failed' });

    const outcome = await post(
      { url: webhook.url, secret: webhook.signingKey, id, body: delivery.body, sentAt: new Date(now()) },
      { allowPrivate: settings.WEBHOOK_PRIVATE === 'on', signal },
    );
    const goesOn = outcome.fault !== null && !isTest && attempt < ATTEMPTS;
    const state = goesOn ? 'pending' : outcome.fault ? 'failed' : 'delivered';
    await record({ ...outcome, state, attempts: delivery.attempts + 1, triedAt: now() });
    if (goesOn) throw new Error(`The webhook was not delivered: ${outcome.fault}`);
  },
};

/** Each webhook waits in a line of its own, so one that hangs delays no other, in its business either. */
export function queueDeliveries(
  work: Work,
  deliveries: Pick<Delivery, 'id' | 'round' | 'webhookId'>[],
): Promise<void> {
  const businessId = work.actor.business.id;
  return enqueue(
    work,
    deliveryJob,
    deliveries.map(({ id, round, webhookId }) => ({ businessId, owner: webhookId, payload: { id, round } })),
  );
}

/** Stores one delivery for each `data`, with its body as it will be sent. */
export async function storeDeliveries(
  work: Work,
  webhookId: string,
  type: string,
  data: readonly Values[],
): Promise<Delivery[]> {
  const timestamp = new Date(work.now).toISOString();
  const deliveries = data.map((entry): Delivery => ({
    businessId: work.actor.business.id,
    id: newId(),
    webhookId,
    type,
    body: JSON.stringify({ type, timestamp, data: entry }),
    state: 'pending',
    round: 0,
    attempts: 0,
    status: null,
    fault: null,
    createdAt: work.now,
    triedAt: null,
  }));
  await insertMany(
    work.db,
    'webhookDeliveries',
    deliveries.map((delivery) => ({ ...delivery })),
  );
  await queueDeliveries(work, deliveries);
  work.announcements.add(webhooks, 'updated', [webhookId]);
  return deliveries;
}

/** Leaves only the id in the stored events about a person, for when their account is deleted. */
export async function forgetInDeliveries(db: Db, accountId: string): Promise<void> {
  const naming = await db
    .selectFrom('webhookDeliveries')
    .select(['businessId', 'id', 'body'])
    .where('businessId', 'in', db.selectFrom('users').select('businessId').where('id', '=', accountId))
    .where('type', 'like', `${users.name}.%`)
    .where('body', 'like', `%${accountId}%`)
    .execute();
  for (const { body, ...key } of naming) {
    const event = JSON.parse(body) as { data: Values };
    if (event.data.id !== accountId) continue;
    await db
      .updateTable('webhookDeliveries')
      .set({ body: JSON.stringify({ ...event, data: { id: accountId } }) })
      .where((where) => where.and(key))
      .execute();
  }
}

export const pruneDeliveries: Job = {
  name: 'prune-webhook-deliveries',
  every: HOUR,
  async run({ database: { write }, now }, signal) {
    const isOld = sql`"createdAt" < ${now() - KEPT_DAYS * DAY} and state != 'pending'`;
    await pruneRows(write, 'webhookDeliveries', ['businessId', 'id'], isOld, signal);
  },
};
