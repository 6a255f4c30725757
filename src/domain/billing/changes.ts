import { PLAN_NAMES } from '@/domain/plans';
import type { Choice } from './prices';
import { isSameChoice, openEnded, type Standing } from './standing';
import { buyTerm, unusedValue, type Term } from './terms';

/**
 * - `switch`: at once and at no charge, since nothing has been paid or is due.
 * - `purchase`, `upgrade`: from today, the second with credit for the unused days.
 * - `renewal`: one more period after those that are paid.
 * - `downgrade`, `cancellation`: when the paid days end. `resumption` takes either back.
 */
export const CHANGE_KINDS = [
  'switch',
  'purchase',
  'upgrade',
  'renewal',
  'downgrade',
  'cancellation',
  'resumption',
] as const;

export type ChangeKind = (typeof CHANGE_KINDS)[number];

export interface Order extends Choice {
  price: number;
  /** What is left to pay after the credit. */
  amount: number;
  quotedOn: string;
}

export interface Quote extends Order {
  kind: ChangeKind;
  credit: number;
  appliesOn: string;
  /** The standing once the amount is paid. */
  result: Standing;
}

function rank({ plan, period }: Choice): number {
  return PLAN_NAMES.indexOf(plan) * 2 + (period === 'annual' ? 1 : 0);
}

function isUpgrade({ terms }: Standing, wanted: Choice): boolean {
  const ranks = terms.map(rank);
  return rank(wanted) >= Math.max(...ranks) && rank(wanted) > Math.min(...ranks);
}

/**
 * Turns a payment into paid days. The subscription may have changed since the order was priced, as when two orders
 * are paid in two tabs, so the days are worked out from the amount: no money is lost, and no credit is given twice.
 */
export function applyPayment(standing: Standing, order: Order, today: string): [Standing, Term] {
  const last = standing.terms.at(-1);
  if (last && !isUpgrade(standing, order)) {
    const term = buyTerm(order, order.amount, last.endsOn, last.billingDay);
    return [{ ...standing, terms: [...standing.terms, term], scheduled: null }, term];
  }
  const term = buyTerm(order, order.amount + unusedValue(standing.terms, order.quotedOn), today);
  return [{ ...openEnded(order), terms: [term] }, term];
}

function kindOf(standing: Standing, wanted: Choice): ChangeKind {
  const last = standing.terms.at(-1);
  if (!last) return wanted.plan === 'free' ? 'switch' : 'purchase';
  if (wanted.plan === 'free') return 'cancellation';
  if (isUpgrade(standing, wanted)) return 'upgrade';
  if (isSameChoice(wanted, standing.scheduled ?? last)) return 'renewal';
  return isSameChoice(wanted, last) ? 'resumption' : 'downgrade';
}

/** A change that applies at once and costs nothing. */
export function quoteSwitch({ plan, period }: Choice, today: string): Quote {
  const free = { price: 0, credit: 0, amount: 0, quotedOn: today, appliesOn: today };
  return { kind: 'switch', plan, period, ...free, result: openEnded({ plan, period }) };
}

/** What choosing a plan and period at this price would cost and do, where plans are paid for. */
export function quoteChange(standing: Standing, wanted: Choice, price: number, today: string): Quote {
  const kind = kindOf(standing, wanted);
  const quote = { ...quoteSwitch(wanted, today), kind };
  if (kind === 'switch') return quote;
  if (kind === 'resumption') return { ...quote, result: { ...standing, scheduled: null } };
  if (kind === 'downgrade' || kind === 'cancellation') {
    const scheduled = { plan: wanted.plan, period: wanted.period };
    const appliesOn = standing.terms.at(-1)?.endsOn ?? today;
    return { ...quote, price, appliesOn, result: { ...standing, scheduled } };
  }
  const credit = kind === 'upgrade' ? unusedValue(standing.terms, today) : 0;
  const order = { ...quote, price, credit, amount: Math.max(0, price - credit) };
  const [result, term] = applyPayment(standing, order, today);
  return { ...order, appliesOn: term.startsOn, result };
}
