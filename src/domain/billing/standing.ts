import type { Choice } from './prices';
import type { Term } from './terms';

/** The days before the next billing date from which the owner is reminded. */
export const REMINDER_DAYS = 7;

/** Where a business stands: its plan, what it has paid for, and what it wants after that. */
export interface Standing extends Choice {
  state: 'active' | 'inactive';
  /** One after another, the first of them in force. A plan that never expires has none. */
  terms: Term[];
  /** What follows the last term, when that is not more of the same. */
  scheduled: Choice | null;
}

export function isSameChoice(one: Choice, other: Choice): boolean {
  return one.plan === other.plan && one.period === other.period;
}

/** A plan that is not paid for, and never expires. */
export function openEnded({ plan, period }: Choice): Standing {
  return { plan, period, state: 'active', terms: [], scheduled: null };
}

export function nextBillingDate({ terms }: Standing): string | null {
  return terms.at(-1)?.endsOn ?? null;
}

/** The next plan or period that differs from the one in force. */
export function upcomingChange(standing: Standing): (Choice & { startsOn: string; paid: boolean }) | null {
  const term = standing.terms.find((one) => !isSameChoice(one, standing));
  if (term) return { plan: term.plan, period: term.period, startsOn: term.startsOn, paid: true };
  const startsOn = nextBillingDate(standing);
  return standing.scheduled && startsOn ? { ...standing.scheduled, startsOn, paid: false } : null;
}

/** Drops the terms that have ended. If none has, it returns the same object. */
export function standingOn(standing: Standing, today: string): Standing {
  const terms = standing.terms.filter(({ endsOn }) => endsOn > today);
  const last = standing.terms.at(-1);
  if (!last || terms.length === standing.terms.length) return standing;
  if (terms[0]) return { ...standing, plan: terms[0].plan, period: terms[0].period, terms };
  const next = standing.scheduled ?? last;
  return { ...openEnded(next), state: next.plan === 'free' ? 'active' : 'inactive' };
}
