/** A hundredth of the currency's unit, in thousandths: what receipts round their money to. */
const CENT = 10;

export const RECEIPT_FIGURES = ['totalExpense', 'fuelAmount', 'fuelCost'] as const;
export type ReceiptFigure = (typeof RECEIPT_FIGURES)[number];

export interface Receipt {
  fuelAmount: number | null;
  /** The unit price, with tax. */
  fuelCost: number | null;
  totalExpense: number | null;
}

function toCents(money: number): number {
  return Math.round(money / CENT) * CENT;
}

export function totalOf(fuelAmount: number, fuelCost: number): number {
  return toCents((fuelAmount * fuelCost) / 1000);
}

function unitPriceOf(totalExpense: number, fuelAmount: number): number | null {
  return fuelAmount > 0 ? Math.round((totalExpense * 1000) / fuelAmount) : null;
}

function amountOf(totalExpense: number, fuelCost: number): number | null {
  return fuelCost > 0 ? Math.round((totalExpense * 1000) / fuelCost) : null;
}

/** Works out the missing one of the three. What was given never changes, even where it does not multiply. */
export function completeReceipt({ fuelAmount, fuelCost, totalExpense }: Receipt): Receipt {
  if (totalExpense === null) {
    const known = fuelAmount !== null && fuelCost !== null;
    return { fuelAmount, fuelCost, totalExpense: known ? totalOf(fuelAmount, fuelCost) : null };
  }
  return {
    fuelAmount: fuelAmount ?? (fuelCost === null ? null : amountOf(totalExpense, fuelCost)),
    fuelCost: fuelCost ?? (fuelAmount === null ? null : unitPriceOf(totalExpense, fuelAmount)),
    totalExpense,
  };
}

/** What the other two give for one figure. */
export function workOut(receipt: Receipt, figure: ReceiptFigure): number | null {
  return completeReceipt({ ...receipt, [figure]: null })[figure];
}

/** Whether amount times price misses the total by more than a cent and this share of it. */
export function disagrees({ fuelAmount, fuelCost, totalExpense }: Receipt, share: number): boolean {
  if (!fuelAmount || !fuelCost || !totalExpense) return false;
  return Math.abs(totalOf(fuelAmount, fuelCost) - totalExpense) > Math.max(CENT, share * totalExpense);
}

/** The tax inside a total. `taxRate` is in thousandths of a percent: 15% is 15_000. */
export function taxOf(totalExpense: number, taxRate: number): number {
  return toCents((totalExpense * taxRate) / (100_000 + taxRate));
}
