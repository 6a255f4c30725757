import type { FuelFamily, FuelUnit } from '@/domain/fuel/fuel-types';
import { captionOf, comesBefore, rowsApart, unitOfAmount, unitOfPrice, type Print } from './print';
import { findProducts, ROWS_APART, type Product } from './products';
import type { ReceiptHint } from './reading';
import { isSameSpan, textBefore, type Numeral, type Row } from './receipt-text';
import { fuelNamedIn, unitFinder, WORDS } from './receipt-words';

export interface FuelLine extends Product {
  /** Whether the receipt shows which is the amount and which the price, since both orders multiply out. */
  isOrderKnown: boolean;
  unit: FuelUnit | undefined;
  family: FuelFamily | null;
}

/** A lone l or g is a unit only in brackets. */
const unitAsWord = unitFinder('(?<![a-z])(?![lg](?:[^a-z)]|$))UNIT(?![a-z])');

const rowsAbove = ({ row }: Numeral, rows: readonly Row[], count: number): Row[] =>
  rows.slice(Math.max(0, row.index - count), row.index);

/** Above 0 if what is printed around a number makes it an amount, and below if a price. */
function leaningOf(numeral: Numeral): number {
  const caption = captionOf(numeral);
  if (unitOfPrice(numeral)) return -3;
  if (unitOfAmount(numeral)) return 3;
  if (WORDS.price.test(caption) || /[@$€£¥] ?$/.test(caption)) return -3;
  return WORDS.amount.test(caption) ? 2 : 0;
}

/** How much speaks for one number being the amount and the other the price. */
function caseFor(amount: Numeral, price: Numeral, rows: readonly Row[], { lastPrice }: ReceiptHint): number {
  const isInOneRow = amount.row === price.row;
  const header = rowsAbove(amount, rows, ROWS_APART.far).findLast(
    ({ text }) => WORDS.amount.test(text) && WORDS.price.test(text),
  )?.text;
  const followsHeader =
    header && header.search(WORDS.amount) < header.search(WORDS.price) === comesBefore(amount, price);
  const isMultiplied = /^ *[x*] *$/.test(amount.row.text.slice(amount.end, price.start));
  const isLikeLast = lastPrice && Math.abs(Math.log(price.value / lastPrice)) < 0.25;
  // Where fuel costs a few units of the currency, it is priced to a tenth of a cent.
  const isLikeAPump = price.decimals >= 3 && price.value < 3 && amount.value > 7;
  return (
    leaningOf(amount) +
    (isInOneRow && followsHeader ? 3 : 0) +
    (isLikeLast ? 2 : 0) +
    (isInOneRow && isMultiplied ? 1 : 0) +
    (isLikeAPump ? 1 : 0)
  );
}

/** The unit beside the amount or the price, or else in the amount's caption or its column's heading. */
function unitOf({ amount, price }: Product, rows: readonly Row[]): FuelUnit | undefined {
  const headings = rowsAbove(amount, rows, ROWS_APART.near).filter(({ text }) => !/\d/.test(text));
  const words = [captionOf(amount), ...headings.map(({ text }) => text)].join(' ');
  return unitOfAmount(amount) ?? unitOfPrice(price) ?? unitAsWord(words);
}

/** The fuel that is named in a line's own rows, or else in the nearest above them, or in the one below. */
function fuelOf({ amount, price, total }: Product, rows: readonly Row[]): ReturnType<typeof fuelNamedIn> {
  const own = [amount, price, ...(rowsApart(amount, total) <= 1 ? [total] : [])].map(({ row }) => row.index);
  const [top, bottom] = [Math.min(...own), Math.max(...own)];
  const above = rows.slice(Math.max(0, top - ROWS_APART.near), top).reverse();
  const near = [...rows.slice(top, bottom + 1), ...above, ...rows.slice(bottom + 1, bottom + 2)];
  const named = near.flatMap(({ text }) => fuelNamedIn(text) ?? []);
  return named.find(({ family }) => family) ?? named[0];
}

/** Shops sell by the piece beneath a fuel's name, and by the kilogram and the gram too. */
function sellsFuel({ amount, price, unit }: FuelLine, isNamed: boolean, { lastPrice }: ReceiptHint): boolean {
  const isOther = (one: Numeral): boolean =>
    WORDS.shopGoods.test(one.row.text) || WORDS.discount.test(textBefore(one));
  if (isOther(amount) || isOther(price)) return false;
  if (amount.decimals < 2)
    return isNamed && (!!unitOfAmount(amount) || (price.decimals > 2 && amount.row === price.row));
  if (isNamed || unit === 'l' || unit === 'kWh' || (unit === 'gal' && amount.decimals === 3)) return true;
  return !unit && !!lastPrice && Math.abs(price.value / lastPrice - 1) < 0.15;
}

/** What a way of reading a line loses by each thing that it has to assume. */
function strainOf(line: FuelLine, { coin }: Print, hint: ReceiptHint): number {
  const { amount, price, total } = line;
  const isInThousands = ({ decimals, value }: Numeral): boolean => decimals === 0 && value >= 1000;
  const isBare = leaningOf({ ...amount, endsInLitreSign: false }) === 0 && (line.unit ?? hint.unit) === 'l';
  return (
    (isInThousands(amount) ? 5 : 0) +
    (line.isRough ? 3 : 0) +
    (line.addedRate ? 2 : 0) +
    (coin < 1 && isInThousands(total) ? 1 : 0) +
    (amount.endsInLitreSign ? (isBare ? -0.5 : 0.5) : 0) +
    (rowsApart(amount, price) + rowsApart(amount, total)) / 10
  );
}

/** The receipt's lines of fuel, each read in the way that has most for it. */
export function findFuelLines(print: Print, hint: ReceiptHint): FuelLine[] {
  const { rows } = print;
  const candidates = findProducts(print).flatMap((product) => {
    const { amount, price } = product;
    const order = caseFor(amount, price, rows, hint) - caseFor(price, amount, rows, hint);
    const fuel = fuelOf(product, rows);
    const line = {
      ...product,
      unit: unitOf(product, rows),
      family: fuel?.family ?? null,
      isOrderKnown: order > 0,
    };
    return order >= 0 && sellsFuel(line, !!fuel, hint)
      ? [{ line, merit: order - strainOf(line, print, hint) }]
      : [];
  });

  const lines: FuelLine[] = [];
  for (const { line } of candidates.sort((a, b) => b.merit - a.merit)) {
    const isSameLine = ({ amount, price, total }: FuelLine): boolean =>
      total.value === line.total.value ||
      [amount, price].some((used) => isSameSpan(used, line.amount) || isSameSpan(used, line.price));
    if (!lines.some(isSameLine)) lines.push(line);
  }
  return lines;
}
