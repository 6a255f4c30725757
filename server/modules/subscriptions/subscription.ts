import type { Subscription } from '@/domain/billing/contracts';
import type { Choice } from '@/domain/billing/prices';
import {
  nextBillingDate,
  openEnded,
  standingOn,
  upcomingChange,
  type Standing,
} from '@/domain/billing/standing';
import type { Term } from '@/domain/billing/terms';
import { effectivePlan } from '@/domain/plans';
import { businesses } from '@/resources/businesses';
import { recordAudit } from '@server/crud/audit';
import { todayOf, type Reader } from '@server/crud/reader';
import type { Work } from '@server/crud/work';
import { rooms } from '@server/platform/live/rooms';
import type { Services } from '@server/platform/services';

export function isCharging({ settings }: Services): boolean {
  return settings.PAYPHONE_TOKEN !== undefined;
}

export async function storedStanding({ db, actor }: Reader): Promise<Standing> {
  const { terms, scheduled, ...row } = await db
    .selectFrom('subscriptions')
    .select(['plan', 'state', 'period', 'terms', 'scheduled'])
    .where('businessId', '=', actor.business.id)
    .executeTakeFirstOrThrow();
  return {
    ...row,
    terms: terms ? (JSON.parse(terms) as Term[]) : [],
    scheduled: scheduled ? (JSON.parse(scheduled) as Choice) : null,
  };
}

/** As of today, even if the timed job has yet to store that. Without a provider nothing expires. */
export async function readStanding(reader: Reader): Promise<Standing> {
  const stored = await storedStanding(reader);
  if (isCharging(reader.services)) return standingOn(stored, todayOf(reader));
  return { ...openEnded(stored), state: stored.state };
}

export function describeStanding(standing: Standing): Subscription {
  const { plan, state, period } = standing;
  const last = standing.terms.at(-1);
  const next = standing.scheduled ?? last;
  return {
    plan,
    state,
    period,
    nextBillingDate: nextBillingDate(standing),
    upcoming: upcomingChange(standing),
    renewal: next && next.plan !== 'free' ? { plan: next.plan, period: next.period } : null,
    resumable: last && standing.scheduled ? { plan: last.plan, period: last.period } : null,
  };
}

/** Stores the business's subscription, and tells its open pages. */
export async function storeStanding(work: Work, standing: Standing): Promise<void> {
  const businessId = work.actor.business.id;
  const { plan, state, period, terms, scheduled } = standing;
  const [from, to] = [effectivePlan(await storedStanding(work)), effectivePlan(standing)];
  await work.db
    .updateTable('subscriptions')
    .set({
      plan,
      state,
      period,
      nextBillingDate: nextBillingDate(standing),
      terms: JSON.stringify(terms),
      scheduled: scheduled && JSON.stringify(scheduled),
      termEndsOn: terms[0]?.endsOn ?? null,
    })
    .where('businessId', '=', businessId)
    .execute();
  work.announcements.add(businesses, 'updated', [businessId]);
  if (from === to) return;
  await recordAudit(work, businesses, businessId, 'updated', { changes: [{ field: 'plan', from, to }] });
  work.afterCommit(() =>
    work.services.live.notify([rooms.business(businessId)], { code: 'rightsChanged', businessId }),
  );
}
