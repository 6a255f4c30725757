import * as z from 'zod';
import { BILLING_PERIODS, PLAN_NAMES } from '@/domain/plans';
import { businesses } from '@/resources/businesses';
import { recordAudit } from '@server/crud/audit';
import type { Reader } from '@server/crud/reader';
import type { Work } from '@server/crud/work';
import { rooms } from '@server/platform/live/rooms';

export const subscriptionValidator = z.object({
  plan: z.enum(PLAN_NAMES),
  state: z.enum(['active', 'inactive']),
  period: z.enum(BILLING_PERIODS),
  nextBillingDate: z.iso.date().nullable(),
});

export type Subscription = z.infer<typeof subscriptionValidator>;

export function readSubscription({ db, actor }: Reader): Promise<Subscription> {
  return db
    .selectFrom('subscriptions')
    .select(['plan', 'state', 'period', 'nextBillingDate'])
    .where('businessId', '=', actor.business.id)
    .executeTakeFirstOrThrow();
}

/** Puts a subscription into force, and tells the business's open pages. */
export async function storeSubscription(work: Work, subscription: Subscription): Promise<Subscription> {
  const businessId = work.actor.business.id;
  const { plan } = await readSubscription(work);
  await work.db.updateTable('subscriptions').set(subscription).where('businessId', '=', businessId).execute();
  await recordAudit(work, businesses, businessId, 'updated', {
    changes: [{ field: 'plan', from: plan, to: subscription.plan }],
  });
  work.announcements.add(businesses, 'updated', [businessId]);
  work.afterCommit(() =>
    work.services.live.notify([rooms.business(businessId)], { code: 'rightsChanged', businessId }),
  );
  return subscription;
}
