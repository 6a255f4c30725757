import { monthOf, type Period } from './calendar';
import { BILL_PARTS, type BillPart, type Reconciliation, type Tally } from './matching/reconciliation';

/** The ways in which a month's spending is split, in the order of its files. */
export const SPLITS = ['byStation', 'byFleet', 'byVehicle'] as const;
export type Split = (typeof SPLITS)[number];

/** Each has a unit of its own, so they are never added to each other. */
export const QUANTITIES = ['fuelBought', 'energyBought', 'massBought', 'additiveBought'] as const;
export type Quantity = (typeof QUANTITIES)[number];

export const MONEY = ['net', 'tax', 'total'] as const;

/** What some fills cost and bought. `net` and `tax` add up to `total`. */
export type Spending = Record<Quantity | (typeof MONEY)[number], number>;

/** The name is the one that it had then. It is `null` for the logs that have no station or fleet. */
export interface SpendingLine extends Spending {
  id: string | null;
  label: string | null;
}

/** What closing a month stores, in whole units. */
export interface MonthFigures extends Record<Split, SpendingLine[]> {
  totals: Spending;
  /** The fills that give no tax, and so count whole as net. */
  withoutTax: Tally;
  reconciliation: Reconciliation;
}

export interface BillLine {
  name: keyof Reconciliation;
  count: number | null;
  total: number;
}

/** The parts, then their sum, and then the two figures that stand beside it. */
export function billLines(bill: Reconciliation): BillLine[] {
  return ([...BILL_PARTS, 'adjustments', 'billed', 'difference', 'uncharged'] as const).map((name) => {
    const figure = bill[name];
    return typeof figure === 'number' ? { name, count: null, total: figure } : { name, ...figure };
  });
}

/** The key of a line's words. The parts of a bill go by the names that they have on the statements' page. */
export function billLineKey(
  name: BillLine['name'],
): `statements.parts.${BillPart}` | `closing.bill.${Exclude<BillLine['name'], BillPart>}` {
  const isOwn = name === 'adjustments' || name === 'billed' || name === 'difference' || name === 'uncharged';
  return isOwn ? `closing.bill.${name}` : `statements.parts.${name}`;
}

export function hasCharges(bill: Reconciliation): boolean {
  return billLines(bill).some(({ count, total }) => count || total);
}

/** Those that anything was bought of. */
export function quantitiesIn(totals: Spending): Quantity[] {
  return QUANTITIES.filter((name) => totals[name] > 0);
}

/** The month of a calendar date, as `YYYY-MM`. */
export function monthKey(date: string): string {
  return date.slice(0, 'YYYY-MM'.length);
}

export function daysOfMonth(month: string): Period {
  return monthOf(`${month}-01`);
}
