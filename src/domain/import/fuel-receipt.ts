import { median } from '@/domain/fuel/statistics';
import { convertUnitPrice, toThousandths, type VolumeUnit } from '@/domain/units';

/** In whole units and not yet rounded, so that a conversion of units does not move a cent. */
export interface WrittenReceipt {
  fuelAmount?: number;
  fuelCost?: number;
  totalExpense?: number;
}

/** Real receipts miss by some cents, and discounts by more. Only a misread mark or unit misses by this many times. */
const MISREAD_FACTOR = 50;

/** Currencies in which a litre of any fuel costs from a quarter to three and a half. */
const FAMILIAR_CURRENCIES = ['USD', 'EUR', 'GBP', 'CHF', 'CAD', 'AUD', 'NZD'];
const LITRE_PRICE = { least: 0.25, most: 3.5 };

/** Works out the missing one of the three. Products write 0 for one that they were not told. */
export function completeWrittenReceipt(receipt: WrittenReceipt): WrittenReceipt {
  const { fuelAmount, fuelCost, totalExpense } = receipt;
  if (fuelAmount && fuelCost && !totalExpense) {
    return { fuelAmount, fuelCost, totalExpense: toThousandths((fuelAmount * fuelCost) / 10) / 100 };
  }
  if (fuelAmount && totalExpense && !fuelCost)
    return { fuelAmount, fuelCost: totalExpense / fuelAmount, totalExpense };
  const lacksAmount = fuelCost && totalExpense && fuelAmount === undefined;
  return { fuelAmount: lacksAmount ? totalExpense / fuelCost : fuelAmount, fuelCost, totalExpense };
}

export function isMisread({ fuelAmount, fuelCost, totalExpense }: WrittenReceipt): boolean {
  if (!fuelAmount || !fuelCost || !totalExpense) return false;
  const ratio = (fuelAmount * fuelCost) / totalExpense;
  return ratio > MISREAD_FACTOR || (ratio > 0 && ratio < 1 / MISREAD_FACTOR);
}

/** How much values change from one to the next, as a typical ratio's logarithm. */
function unsteadiness(values: number[]): number {
  return median(values.slice(1).map((value, index) => Math.abs(Math.log(value / (values[index] ?? value)))));
}

/**
 * What a column headed just "Price" holds, given each fill's unit price under either meaning. A true one is
 * steady from fill to fill, and in a familiar currency its size tells too. Nothing, where neither decides.
 */
export function meaningOfPrice(
  fills: readonly { ifUnitPrice: number; ifTotal: number }[],
  { currency, volumeUnit }: { currency: string; volumeUnit: VolumeUnit },
): 'fuelCost' | 'totalExpense' | undefined {
  const ifUnitPrice = fills.map((fill) => fill.ifUnitPrice);
  const ifTotal = fills.map((fill) => fill.ifTotal);
  const isPlausible = (prices: number[]): boolean => {
    const price = convertUnitPrice(median(prices), volumeUnit, 'l');
    return price >= LITRE_PRICE.least && price <= LITRE_PRICE.most;
  };
  if (FAMILIAR_CURRENCIES.includes(currency) && isPlausible(ifUnitPrice) !== isPlausible(ifTotal)) {
    return isPlausible(ifUnitPrice) ? 'fuelCost' : 'totalExpense';
  }
  if (fills.length < 3) return undefined;
  if (unsteadiness(ifUnitPrice) * 3 < unsteadiness(ifTotal)) return 'fuelCost';
  return unsteadiness(ifTotal) * 3 < unsteadiness(ifUnitPrice) ? 'totalExpense' : undefined;
}
