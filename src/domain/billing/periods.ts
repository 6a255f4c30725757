import { addMonths, daysIn } from '@/domain/calendar';
import type { BillingPeriod } from '@/domain/plans';

const MONTHS: Record<BillingPeriod, number> = { monthly: 1, annual: 12 };

export function dayOfMonth(date: string): number {
  return Number(date.slice(-2));
}

/** The days from one date up to, and not including, another. */
export function daysBetween(from: string, to: string): number {
  return Math.max(0, daysIn({ startDate: from, endDate: to }) - 1);
}

/**
 * The first day after a period. If a month is too short for the billing day, its last day is used, and later months
 * return to the billing day: 31 January, 28 February, 31 March.
 */
export function periodEnd(
  startsOn: string,
  period: BillingPeriod,
  billingDay = dayOfMonth(startsOn),
): string {
  return addMonths(startsOn, MONTHS[period], billingDay);
}
