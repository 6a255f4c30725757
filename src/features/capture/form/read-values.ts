import type { FuelType } from '@/domain/fuel/fuel-types';
import { disagrees, RECEIPT_FIGURES } from '@/domain/fuel/receipt';
import type { ReadFigures } from '@/domain/reading/figures';
import type { Values } from '@/schema/row';
import { receiptIn } from './log-values';

/** What one photo shows. It counts for as long as the form holds that very photo and, for a receipt, that product. */
export interface PhotoReading {
  photo: Blob;
  product: FuelType | null;
  figures: ReadFigures;
}

/** A pump's own rounding stays well inside this share of the total. */
const TOLERANCE = 0.005;

/**
 * The figures that fill the fields which nobody has typed in. They are never mixed with what was entered, so a photo
 * that is taken again or removed takes back its own and no others. One that does not multiply with those typed is
 * left to be worked out, and the tax goes only with its own total.
 */
export function readValues(entered: Values, figures: ReadFigures): Values {
  const read: Values = {};
  const isOpen = (name: keyof ReadFigures): boolean =>
    entered[name] === undefined && figures[name] !== undefined;
  for (const name of ['mileage', 'receiptNumber'] as const)
    if (isOpen(name)) read[name] = figures[name]?.value;
  for (const name of RECEIPT_FIGURES.filter(isOpen)) {
    const value = figures[name]?.value;
    if (!disagrees(receiptIn({ ...entered, ...read, [name]: value }), TOLERANCE)) read[name] = value;
  }
  const total = entered.totalExpense ?? read.totalExpense;
  if (isOpen('tax') && total !== undefined && total === figures.totalExpense?.value)
    read.tax = figures.tax?.value;
  return read;
}
