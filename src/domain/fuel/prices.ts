/** What a fill cost, in thousandths. */
interface Paid {
  fuelAmount: number | null;
  totalExpense: number | null;
}

/**
 * The total over the amount, to the nearest thousandth. Unlike the unit price of a receipt, it always has the tax and
 * any discount in it. Own stock and free charging have none.
 */
export function pricePaid({ fuelAmount, totalExpense }: Paid): number | null {
  if (!fuelAmount || !totalExpense) return null;
  return Math.floor((2000 * totalExpense + fuelAmount) / (2 * fuelAmount));
}
