import { MONTHS_BILLED_PER_YEAR, type BillingPeriod, type PlanName } from '@/domain/plans';

/** Plans are paid in this currency, whichever the business keeps its books in. */
export const BILLING_CURRENCY = 'USD';

export interface Choice {
  plan: PlanName;
  period: BillingPeriod;
}

/** Dollars a month. */
export type PriceList = Record<PlanName, number>;

/** In cents, as every amount in this folder is. */
export function priceOf({ plan, period }: Choice, prices: PriceList): number {
  return Math.round(prices[plan] * 100) * (period === 'annual' ? MONTHS_BILLED_PER_YEAR : 1);
}

export function toDollars(cents: number): number {
  return cents / 100;
}
