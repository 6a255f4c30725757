import { daysIn, monthOf } from '@/domain/calendar';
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
  const month = new Date(`${monthOf(startsOn).startDate}T00:00:00Z`);
  month.setUTCMonth(month.getUTCMonth() + MONTHS[period]);
  const { endDate } = monthOf(month.toISOString().slice(0, 'YYYY-MM-DD'.length));
  return endDate.slice(0, -2) + String(Math.min(billingDay, dayOfMonth(endDate))).padStart(2, '0');
}
