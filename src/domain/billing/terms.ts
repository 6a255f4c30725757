import { addDays } from '@/domain/calendar';
import { dayOfMonth, daysBetween, periodEnd } from './periods';
import type { Choice } from './prices';

/** Days that have been paid for on one plan. */
export interface Term extends Choice {
  startsOn: string;
  /** The first day that it does not cover. */
  endsOn: string;
  /** The day of the month on which a term that follows it ends. */
  billingDay: number;
  /** The money and credit that bought it. */
  value: number;
}

/** What the days from `today` on are worth, today included, at what was paid for them. */
export function unusedValue(terms: readonly Term[], today: string): number {
  return terms.reduce((sum, { startsOn, endsOn, value }) => {
    const unused = daysBetween(today > startsOn ? today : startsOn, endsOn);
    return sum + Math.round((value * unused) / daysBetween(startsOn, endsOn));
  }, 0);
}

/** One period for its price. More or less than the price moves the end by the whole days that it is worth. */
export function buyTerm(
  { plan, period, price }: Choice & { price: number },
  value: number,
  startsOn: string,
  billingDay = dayOfMonth(startsOn),
): Term {
  const usualEnd = periodEnd(startsOn, period, billingDay);
  const extraDays = Math.trunc(((value - price) * daysBetween(startsOn, usualEnd)) / price);
  const endsOn = addDays(usualEnd, extraDays);
  return { plan, period, startsOn, endsOn, billingDay: extraDays ? dayOfMonth(endsOn) : billingDay, value };
}
