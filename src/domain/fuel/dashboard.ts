import { daysIn, daysLogged, type Period } from '@/domain/calendar';
import type { FuelType } from './fuel-types';
import type { LogMeasures, Measures } from './measures';
import type { Rankings } from './rankings';
import { sum } from './statistics';

/** What was bought, in whole units. */
export interface Purchases {
  cost: number;
  fuelBought: number;
  refills: number;
  energyBought: number;
  massBought: number;
  additiveBought: number;
}

export interface VehicleMeasures extends LogMeasures {
  vehicleId: string;
  label: string;
}

/** A day, month, fuel type or vehicle with nothing to show is left out of its list. */
export interface Dashboard {
  period: Period;
  previousPeriod: Period;
  totals: Measures;
  previous: Measures;
  daily: (Purchases & { date: string })[];
  /** The period's part of each month, written `YYYY-MM`. */
  monthly: (Purchases & { month: string })[];
  /** The same over `trendPeriod`. */
  trend: (Purchases & { month: string })[];
  /** The whole months that the period touches so far, and enough before them to make twelve. */
  trendPeriod: Period;
  /** The highest cost first. */
  byFuelType: (Purchases & { fuelType: FuelType | null })[];
  /** The highest cost first. */
  vehicles: VehicleMeasures[];
  rankings: Rankings;
  /** The days of the earliest and latest logs in scope, in this period or any other. */
  firstLogDate: string | null;
  lastLogDate: string | null;
}

/** Logging that began within this share of a period covers it: not every day has a log. */
const LATE_START = 0.1;

/** Whether logging had begun by the end of the period before, so that there can be something to compare with. */
export function hasPrevious({ previousPeriod, firstLogDate }: Dashboard): boolean {
  return firstLogDate !== null && firstLogDate <= previousPeriod.endDate;
}

/** Whether logging began so far into the period before that its sums are no fair comparison. */
export function isPreviousPartial({ previousPeriod, firstLogDate }: Dashboard): boolean {
  if (firstLogDate === null || firstLogDate > previousPeriod.endDate) return false;
  const daysMissed = daysIn({ startDate: previousPeriod.startDate, endDate: firstLogDate }) - 1;
  return daysMissed > LATE_START * daysIn(previousPeriod);
}

/** The average daily cost of a part of the dashboard's period, such as the days that a chart has room for. */
export function dailyCostOf(
  { daily, firstLogDate }: Pick<Dashboard, 'daily' | 'firstLogDate'>,
  part: Period,
  today: string,
): number | null {
  const bought = daily.filter(({ date }) => date >= part.startDate && date <= part.endDate);
  const days = daysLogged(part, firstLogDate, today);
  return bought.length > 0 && days > 0 ? sum(bought.map(({ cost }) => cost)) / days : null;
}
