import { daysIn, daysSoFar } from './calendar';
import { daysOfMonth } from './closing';

/** The shares of a budget, in percent, at which those in charge are told. */
export const ALERT_PERCENTS = [80, 100] as const;

/** One budget in one month, in whole units of money. */
export interface BudgetLine {
  id: string;
  fleetId: string | null;
  vehicleId: string | null;
  /** The name of its fleet, of its vehicle or of the business. */
  label: string;
  amount: number;
  spent: number;
  forecast: number;
}

/** What a month costs if it goes on at its daily rate so far, today included. One that is over costs what was spent. */
export function forecastOf(spent: number, month: string, today: string): number {
  const days = daysOfMonth(month);
  const elapsed = daysSoFar(days, today);
  return elapsed === 0 ? spent : (spent * daysIn(days)) / elapsed;
}

/** The highest of `ALERT_PERCENTS` that has been spent, or 0. */
export function percentReached(spent: number, amount: number): number {
  return ALERT_PERCENTS.findLast((percent) => spent * 100 >= amount * percent) ?? 0;
}
