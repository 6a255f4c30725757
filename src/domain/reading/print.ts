import type { FuelUnit } from '@/domain/fuel/fuel-types';
import { numeralsOf, ratesOf, textAfter, textBefore, type Numeral, type Row } from './receipt-text';
import { unitFinder, WORDS } from './receipt-words';

/* A receipt's numbers, and what the words beside each say of it. */

export interface Print {
  rows: Row[];
  /** In the order of reading. */
  numerals: Numeral[];
  /** The numerals that are written as money is. */
  sums: Numeral[];
  rates: number[];
  /** The currency's least coin. */
  coin: number;
}

/** The search for three numbers that multiply out takes the cube of their count. A receipt has far fewer. */
const MOST_NUMERALS = 200;
/** That search is made again for each rate of tax. */
const MOST_RATES = 8;

export function printOf(rows: Row[], currencyDecimals: number): Print {
  const numerals = rows
    .filter(({ text }) => !WORDS.aside.test(text))
    .flatMap(numeralsOf)
    .filter(({ value }) => value > 0)
    .sort((a, b) => a.row.index - b.row.index || a.start - b.start)
    .slice(0, MOST_NUMERALS);
  // Tills leave out the decimals of a large sum, and print them for a currency that has none.
  const isMoney = ({ value, decimals }: Numeral): boolean =>
    decimals === 0
      ? value >= (currencyDecimals ? 1000 : 100)
      : decimals === 2 || decimals === currencyDecimals;
  const sums = numerals.filter((one) => isMoney(one) && !one.endsInLitreSign && !unitOfAmount(one));
  const rates = [...new Set(ratesOf(rows))].slice(0, MOST_RATES);
  return { rows, numerals, sums, rates, coin: 10 ** -currencyDecimals };
}

export const rowsApart = (a: Numeral, b: Numeral): number => Math.abs(a.row.index - b.row.index);
export const comesBefore = (a: Numeral, b: Numeral): boolean =>
  (a.row.index - b.row.index || a.start - b.start) < 0;
/** The words between a number and the one before it. */
export const captionOf = (numeral: Numeral): string => textBefore(numeral).replace(/^.*\d/, '');

const unitAtStart = unitFinder('^ {0,2}UNIT(?![a-z])');
const unitPerAtStart = unitFinder('^ {0,2}[^\\d\\s/]{0,4} {0,2}(?:/|per) {0,2}UNIT(?![a-z])');
const unitPerAtEnd = unitFinder('/ ?UNIT[^a-z\\d]*$');

export function unitOfAmount(amount: Numeral): FuelUnit | undefined {
  return amount.endsInLitreSign ? undefined : unitAtStart(textAfter(amount));
}

export function unitOfPrice(price: Numeral): FuelUnit | undefined {
  // The l of a price for a litre is often read as a 1.
  const after = unitPerAtStart(textAfter(price).replace(/\/[1i|](?!\w)/, '/l'));
  return after ?? (unitOfAmount(price) ? undefined : unitPerAtEnd(captionOf(price)));
}

const says = (words: RegExp, { row }: Numeral): boolean => words.test(row.words);

export const isSubtotal = (sum: Numeral): boolean => says(WORDS.subtotal, sum);
export const isTax = (sum: Numeral): boolean => says(WORDS.tax, sum) && !isSubtotal(sum);
export const isPayment = (sum: Numeral): boolean => says(WORDS.payment, sum);

export function isDiscount(sum: Numeral): boolean {
  const isNegative = /(?:^|[^\d-])- ?[$€£¥]? ?$/.test(textBefore(sum)) || /^-(?![\w-])/.test(textAfter(sum));
  return isNegative || says(WORDS.discount, sum);
}

export function isTotal(sum: Numeral): boolean {
  const isOfTax = isTax(sum) && !says(WORDS.taxIncluded, sum);
  return says(WORDS.total, sum) && !isSubtotal(sum) && !isDiscount(sum) && !isOfTax;
}

export const isPaid = (sum: Numeral): boolean => isTotal(sum) || isPayment(sum);
