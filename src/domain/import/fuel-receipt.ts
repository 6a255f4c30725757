import { median } from '@/domain/fuel/statistics';
import { convertUnitPrice, toThousandths, type VolumeUnit } from '@/domain/units';
import { isLitrePrice } from './currencies';

/** In whole units and not yet rounded, so that a conversion of units does not move a cent. */
export interface WrittenReceipt {
  fuelAmount?: number;
  fuelCost?: number;
  totalExpense?: number;
}

/** Real receipts miss by some cents, and discounts by more. Only a misread mark or unit misses by this many times. */
const MISREAD_FACTOR = 50;

/** Works out the missing one of the three. A total of 0 is a fill that cost nothing, whatever its price. */
export function completeWrittenReceipt(receipt: WrittenReceipt): WrittenReceipt {
  const { fuelAmount, fuelCost, totalExpense } = receipt;
  if (totalExpense === 0 || (fuelCost === 0 && totalExpense === undefined))
    return { fuelAmount, fuelCost: 0, totalExpense: 0 };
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
export function unsteadiness(values: number[]): number {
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
  const isPlausible = (prices: number[]): boolean | undefined =>
    isLitrePrice(convertUnitPrice(median(prices), volumeUnit, 'l'), currency);
  // A price in pence is about as large as a total, but does not follow the amount.
  const isSteady = fills.length >= 5 && unsteadiness(ifUnitPrice) * 5 < unsteadiness(ifTotal);
  if (isSteady && unsteadiness(ifUnitPrice) > 0) return 'fuelCost';
  if (isPlausible(ifUnitPrice) !== isPlausible(ifTotal)) {
    return isPlausible(ifUnitPrice) ? 'fuelCost' : 'totalExpense';
  }
  if (fills.length < 3) return undefined;
  if (unsteadiness(ifUnitPrice) * 3 < unsteadiness(ifTotal)) return 'fuelCost';
  return unsteadiness(ifTotal) * 3 < unsteadiness(ifUnitPrice) ? 'totalExpense' : undefined;
}
