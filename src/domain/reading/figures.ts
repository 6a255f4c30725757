import { LIMITS } from '@/domain/limits';
import type { Units } from '@/domain/units';
import { fromPanel, type PanelUnit } from './hints';
import type { Figure, PanelReading, ReceiptReading } from './reading';

/** The photo that each figure is read from. */
export const PHOTO_OF = {
  mileage: 'panelImage',
  fuelAmount: 'billImage',
  fuelCost: 'billImage',
  totalExpense: 'billImage',
  tax: 'billImage',
  receiptNumber: 'billImage',
  date: 'billImage',
} as const;

export type ReadName = keyof typeof PHOTO_OF;
export type ReadablePhoto = (typeof PHOTO_OF)[ReadName];
export const READ_NAMES = Object.keys(PHOTO_OF) as ReadName[];

/** The sure figures of some photos, as a log takes them: in the business's units, to three decimals at most. */
export type ReadFigures = {
  [Name in ReadName]?: Name extends 'receiptNumber' | 'date' ? Figure<string> : Figure;
};

const LONGEST_NUMBER = 60;

function asQuantity(figure: Figure | null): Figure | undefined {
  if (!figure || figure.value < 0 || figure.value > LIMITS.quantity) return undefined;
  return { value: Number(figure.value.toFixed(3)), box: figure.box };
}

export function panelFigures({ mileage }: PanelReading, unit: PanelUnit, business: Units): ReadFigures {
  return { mileage: asQuantity(mileage && { ...mileage, value: fromPanel(mileage.value, unit, business) }) };
}

export function receiptFigures(receipt: ReceiptReading): ReadFigures {
  const { receiptNumber } = receipt;
  return {
    fuelAmount: asQuantity(receipt.fuelAmount),
    fuelCost: asQuantity(receipt.fuelCost),
    totalExpense: asQuantity(receipt.totalExpense),
    tax: asQuantity(receipt.tax),
    receiptNumber: receiptNumber && receiptNumber.value.length <= LONGEST_NUMBER ? receiptNumber : undefined,
    date: receipt.date ?? undefined,
  };
}
