import { setTimeout as pause } from 'node:timers/promises';
import { applyPayment } from '@/domain/billing/changes';
import { MINUTE } from '@/domain/calendar';
import { businesses } from '@/resources/businesses';
import { todayOf } from '@server/crud/reader';
import type { Work } from '@server/crud/work';
import { asOwner, letterToOwner } from '@server/modules/subscriptions/owner';
import { readStanding, storeStanding } from '@server/modules/subscriptions/subscription';
import { notFound } from '@server/platform/refusal';
import { sendMail } from '@server/platform/mailer';
import type { Services } from '@server/platform/services';
import { findPayment, updatePayment, type PaymentRow } from './payment-table';
import { confirm, PROVIDER_TIMEOUT, type Verdict } from './payphone';

/** The provider reverses a payment that is not confirmed within this time. */
const CONFIRM_WINDOW = 5 * MINUTE;
/**
 * How long one process holds an order while it asks the provider. Longer than the call, and it expires if the process
 * dies.
 */
const CLAIM_TIME = 3 * PROVIDER_TIMEOUT;
const POLL_INTERVAL = 100;

async function reread({ db }: Pick<Work, 'db'>, { clientTransactionId }: PaymentRow): Promise<PaymentRow> {
  const payment = await findPayment(db, clientTransactionId);
  if (!payment) throw notFound();
  return payment;
}

function isInDoubt({ status }: PaymentRow): boolean {
  return status === 'confirming' || status === 'unresolved';
}

/** A form that was left or that refused one card may still be paid, under another transaction. */
function isSettled({ status, transactionId }: PaymentRow, id: number): boolean {
  return status === 'paid' || status === 'mismatch' || (status === 'refused' && transactionId === id);
}

/** Stores the transaction before the provider is asked, so that a crash leaves something to retry. */
async function claim(work: Work, order: PaymentRow, id: number): Promise<PaymentRow | undefined> {
  const before = await reread(work, order);
  if (isSettled(before, id) || (before.claimedUntil ?? 0) > work.now) return undefined;
  const arrival = { status: 'confirming', transactionId: id, returnedAt: work.now } as const;
  await updatePayment(work.db, before, {
    claimedUntil: work.now + CLAIM_TIME,
    ...(!isInDoubt(before) && arrival),
  });
  return before;
}

async function grant(work: Work, payment: PaymentRow): Promise<Partial<PaymentRow>> {
  const [standing, { startsOn, endsOn }] = applyPayment(await readStanding(work), payment, todayOf(work));
  await storeStanding(work, standing);
  return { status: 'paid', paidAt: work.now, startsOn, endsOn };
}

async function changesFor(
  work: Work,
  [before, current]: [PaymentRow, PaymentRow],
  transactionId: number,
  verdict: Verdict,
): Promise<Partial<PaymentRow>> {
  if (verdict.outcome === 'approved')
    return { ...(await grant(work, current)), transactionId, authorizationCode: verdict.authorizationCode };
  if (verdict.outcome === 'mismatch') return { status: 'mismatch', transactionId };
  if (verdict.outcome === 'refused' && transactionId === current.transactionId) return { status: 'refused' };
  // Only a first answer is believed: what the provider says of a transaction already confirmed is not documented.
  if (verdict.outcome === 'noSuchTransaction' && !isInDoubt(before))
    return { status: before.status, transactionId: before.transactionId, returnedAt: before.returnedAt };
  const isOverdue = work.now >= (current.returnedAt ?? 0) + CONFIRM_WINDOW;
  return isOverdue && current.status === 'confirming' ? { status: 'unresolved' } : {};
}

/** Money may have been taken for nothing, so both the owner and whoever runs the server hear of it. */
async function raiseAlarm(
  work: Work,
  { businessId, clientTransactionId, transactionId, status }: PaymentRow,
): Promise<void> {
  const { log } = work.services;
  const letter = await letterToOwner(work, '/payment', (t) => ({
    subject: t('payment.mail.unresolved.subject', { business: work.actor.business.name }),
    body: t(status === 'mismatch' ? 'errors.paymentMismatch' : 'errors.paymentUnresolved', {
      reference: clientTransactionId,
    }),
  }));
  await sendMail(work, businessId, letter);
  work.afterCommit(() =>
    log.error({ businessId, clientTransactionId, transactionId, status }, 'A payment needs attention'),
  );
}

async function record(work: Work, before: PaymentRow, id: number, verdict: Verdict): Promise<PaymentRow> {
  const current = await reread(work, before);
  // A call that outlived its claim may find that another has granted the plan.
  if (current.status === 'paid') return current;
  const changes = await changesFor(work, [before, current], id, verdict);
  const after = await updatePayment(work.db, current, { ...changes, claimedUntil: null });
  if (after.status === before.status) return after;
  work.announcements.add(businesses, 'updated', [after.businessId]);
  if (after.status === 'unresolved' || after.status === 'mismatch') await raiseAlarm(work, after);
  return after;
}

async function awaitOtherClaim({ database, now }: Services, order: PaymentRow): Promise<PaymentRow> {
  for (let waited = 0; ; waited += POLL_INTERVAL) {
    const payment = await reread({ db: database.read }, order);
    if ((payment.claimedUntil ?? 0) <= now() || waited >= PROVIDER_TIMEOUT) return payment;
    await pause(POLL_INTERVAL);
  }
}

/**
 * Asks the provider about an order's transaction, and grants the plan if it was paid. However often and from however
 * many processes this is called, one asks at a time and the plan is granted once. No transaction is open meanwhile.
 */
export async function settlePayment(services: Services, order: PaymentRow, id: number): Promise<PaymentRow> {
  if (isSettled(order, id)) return order;
  const before = await asOwner(services, order.businessId, (work) => claim(work, order, id));
  if (!before) return awaitOtherClaim(services, order);
  const verdict = await confirm(services, before, id);
  return asOwner(services, order.businessId, (work) => record(work, before, id, verdict));
}
