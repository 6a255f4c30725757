import { fromThousandths, toThousandths } from '@/domain/units';
import { disagrees, RECEIPT_FIGURES, taxOf, workOut, type Receipt, type ReceiptFigure } from './receipt';

/** A correction must not leave amount times price further than this share from the total. */
export const CORRECTION_TOLERANCE = 0.005;

/** A log, or changes to it, in whole units. */
type Figures = Readonly<Record<string, unknown>>;

function receiptIn(log: Figures): Receipt {
  const read = (value: unknown): number | null => (typeof value === 'number' ? toThousandths(value) : null);
  return {
    fuelAmount: read(log.fuelAmount),
    fuelCost: read(log.fuelCost),
    totalExpense: read(log.totalExpense),
  };
}

function taxIn({ totalExpense }: Receipt, taxRate: number): number | undefined {
  return totalExpense === null ? undefined : fromThousandths(taxOf(totalExpense, toThousandths(taxRate)));
}

interface Circumstances {
  /** The figure that came from the other two when the log was entered. */
  workedOut: ReceiptFigure | null | undefined;
  /** The figure that is to come from the other two now, whichever did before. */
  chosen?: ReceiptFigure;
  taxRate: number;
}

export interface CorrectedReceipt {
  /** What changes with the correction: a figure, the tax, and `workedOut` to name that figure. */
  following: Record<string, number | ReceiptFigure>;
  /** Amount times price is not the total, even so. */
  disagrees: boolean;
}

/**
 * What follows from correcting some of a stored receipt's figures. One that was worked out is worked out again, unless
 * it is corrected itself, and a tax that was the business's share of the total goes on being so.
 */
export function correctReceipt(
  stored: Figures,
  changes: Figures,
  { workedOut, chosen, taxRate }: Circumstances,
): CorrectedReceipt {
  const isCorrected = (name: string): boolean =>
    changes[name] !== undefined && changes[name] !== stored[name];
  if (!RECEIPT_FIGURES.some(isCorrected)) return { following: {}, disagrees: false };
  const [before, after] = [receiptIn(stored), receiptIn({ ...stored, ...changes })];
  const stillFollows =
    workedOut && !isCorrected(workedOut) && workOut(before, workedOut) === before[workedOut];
  const figure = chosen ?? (stillFollows ? workedOut : undefined);
  const value = figure ? workOut(after, figure) : null;

  const following: CorrectedReceipt['following'] = {};
  if (figure && value !== null) {
    after[figure] = value;
    Object.assign(following, { [figure]: fromThousandths(value), workedOut: figure });
  }
  const tax = taxIn(after, taxRate);
  if (tax !== undefined && !isCorrected('tax') && stored.tax === taxIn(before, taxRate)) following.tax = tax;
  return { following, disagrees: value === null && disagrees(after, CORRECTION_TOLERANCE) };
}
