import { fromThousandths } from '@/domain/units';

type Figures<Name extends string> = Record<Name, number | null>;
type ReceiptName = 'fuelAmount' | 'fuelCost' | 'totalExpense' | 'tax';

/** A pump shows its price rounded, so amount times price is only ever near the total. */
const PRICE_SLACK = 0.01;

/**
 * The receipt that a charge stands for, from thousandths into the API's numbers. What the charge does not say comes from
 * the log that it corrects: the same share of tax, and the same price where that still fits.
 */
export function billedReceipt(
  charge: Figures<'fuelAmount' | 'tax'> & { total: number },
  log?: Figures<ReceiptName>,
): Figures<ReceiptName> {
  const { total } = charge;
  const fuelAmount = charge.fuelAmount ?? log?.fuelAmount ?? null;
  const inProportion = log?.totalExpense && log.tax !== null ? (log.tax * total) / log.totalExpense : null;
  // A statement may give the tax that it takes off, as a negative.
  const isTaxPaid = charge.tax !== null && charge.tax >= 0 && charge.tax <= total;
  const tax = isTaxPaid ? charge.tax : inProportion && Math.min(total, Math.round(inProportion / 10) * 10);

  const atLoggedPrice = ((fuelAmount ?? 0) * (log?.fuelCost ?? 0)) / 1000;
  const stillFits = [total, total - (tax ?? 0)].some(
    (sum) => Math.abs(sum - atLoggedPrice) <= sum * PRICE_SLACK,
  );
  const fuelCost = log && stillFits ? log.fuelCost : fuelAmount && Math.round((total * 1000) / fuelAmount);
  const plain = (value: number | null): number | null => value && fromThousandths(value);
  return {
    fuelAmount: plain(fuelAmount),
    fuelCost: plain(fuelCost),
    totalExpense: plain(total),
    tax: plain(tax),
  };
}
