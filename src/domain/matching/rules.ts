import { addDays, DAY, HOUR, startOfLocalDay } from '@/domain/calendar';
import { FUEL_FAMILIES, type FuelType } from '@/domain/fuel/fuel-types';
import { isSameNumber, type DocumentNumber } from './document-number';

/* The three rules, each for one log and one charge. Quantities are thousandths, and times epoch milliseconds. */

export const NUMBER_REACH = 7 * DAY;
export const FIGURES_REACH = 48 * HOUR;
export const NEAR_REACH = 36 * HOUR;

/** No rule pairs two whose stored times are further apart, even where one stands for its whole day. */
export const LONGEST_REACH = NUMBER_REACH + 2 * DAY;

const TOLERATED_SHARE = 0.01;
const TOLERATED_AMOUNT = 100;
const TOLERATED_MONEY = 500;

/** Odometers are typed with or without their tenths. */
const WHOLE_UNIT = 1000;

/** One account of a purchase: a log's, a statement's or an invoice's. */
export interface Purchase {
  id: string;
  /** Those of two vehicles never pair. */
  vehicleId: string | null;
  /** The first and last instant at which it may have been made. They differ where only its day is known. */
  from: number;
  to: number;
  number: DocumentNumber | undefined;
  fuelType: FuelType | null;
  amount: number | null;
  total: number | null;
  mileage: number | null;
}

/** How badly two fit under a rule, where they fit at all. The least comes first. */
export type Fit<Logged = Purchase, Billed = Purchase> = (
  logged: Logged,
  billed: Billed,
) => number | undefined;

/** The times of a purchase of which only the day is known. */
export function wholeDay(date: string, timeZone: string): Pick<Purchase, 'from' | 'to'> {
  return { from: startOfLocalDay(date, timeZone), to: startOfLocalDay(addDays(date, 1), timeZone) - 1 };
}

export function timeBetween(first: Purchase, second: Purchase): number {
  return Math.max(0, first.from - second.to, second.from - first.to);
}

export function isSameProduct({ fuelType: first }: Purchase, { fuelType: second }: Purchase): boolean {
  const [one, other] = [first && FUEL_FAMILIES[first], second && FUEL_FAMILIES[second]];
  return !one || !other || one === other;
}

/** The difference as a share of what is tolerated, so up to 1 they agree. A missing figure is not compared. */
function gap(logged: number | null, billed: number | null, least: number): number {
  if (logged === null || billed === null) return 0;
  return Math.abs(logged - billed) / Math.max(least, Math.abs(billed) * TOLERATED_SHARE);
}

function amountGap(logged: Purchase, billed: Purchase): number {
  return gap(logged.amount, billed.amount, TOLERATED_AMOUNT);
}

function totalGap(logged: Purchase, billed: Purchase): number {
  return gap(logged.total, billed.total, TOLERATED_MONEY);
}

export function figuresAgree(logged: Purchase, billed: Purchase): boolean {
  return totalGap(logged, billed) <= 1 && amountGap(logged, billed) <= 1;
}

function hasSameOdometer({ mileage: first }: Purchase, { mileage: second }: Purchase): boolean {
  return Boolean(first && second && Math.abs(first - second) < WHOLE_UNIT);
}

/** Rule 1: the same document number. The closest figures win, and time only settles a tie. */
export const byNumber: Fit = (logged, billed) => {
  const apart = timeBetween(logged, billed);
  if (apart > NUMBER_REACH || !isSameNumber(logged.number, billed.number)) return undefined;
  if (!isSameProduct(logged, billed)) return undefined;
  return amountGap(logged, billed) + totalGap(logged, billed) + apart / NUMBER_REACH / 1e6;
};

/** Rule 2: figures that agree. Closer figures, a closer time and an equal odometer each make a better pair. */
export const byFigures: Fit = (logged, billed) => {
  const apart = timeBetween(logged, billed);
  if (apart > FIGURES_REACH || !figuresAgree(logged, billed) || !isSameProduct(logged, billed))
    return undefined;
  const isCompared = (name: 'amount' | 'total'): boolean => logged[name] !== null && billed[name] !== null;
  if (!isCompared('total') && !isCompared('amount')) return undefined;
  const odometer = hasSameOdometer(logged, billed) ? 0 : 2;
  return amountGap(logged, billed) + totalGap(logged, billed) + (2 * apart) / FIGURES_REACH + odometer;
};

/** Rule 3: nearness alone. An equal odometer comes before any nearness. */
export const byNearness: Fit = (logged, billed) => {
  const apart = timeBetween(logged, billed);
  if (apart > NEAR_REACH || !isSameProduct(logged, billed)) return undefined;
  const odometer = hasSameOdometer(logged, billed) ? 0 : 2 * NEAR_REACH;
  // Several may be on the day of a charge that has no time. This adds less than a millisecond.
  const figures = amountGap(logged, billed) + totalGap(logged, billed);
  return odometer + apart + figures / (figures + 1);
};
