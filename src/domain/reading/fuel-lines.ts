import type { FuelFamily, FuelUnit } from '@/domain/fuel/fuel-types';
import type { ReceiptHint } from './reading';
import { isSameSpan, textAfter, textBefore, type Numeral, type Row } from './receipt-text';
import { fuelNamedIn, unitFinder, WORDS } from './receipt-words';

/** Three numbers of a receipt that multiply out, which one misread digit would hardly let them do. */
export interface FuelLine {
  amount: Numeral;
  /** In the currency's whole units, although it may be printed in cents. */
  price: Numeral;
  total: Numeral;
  /** Whether the receipt shows which of the first two is which. */
  isOrderKnown: boolean;
  /** Whether they multiply out only if the price was rounded for print, as one without its tax is. */
  isRough: boolean;
  /** The rate of tax that the total has and the price has not. */
  addedRate: number;
  unit: FuelUnit | undefined;
  family: FuelFamily | null;
}

/** What is known of a receipt before any figure is chosen. */
export interface Print {
  rows: Row[];
  numerals: Numeral[];
  /** The numerals that are written as money is. */
  sums: Numeral[];
  rates: number[];
  /** The currency's least coin. */
  coin: number;
}

const MOST_ROWS_APART = 3;
const MOST_ROWS_TO_TOTAL = 8;
const AMOUNTS = { least: 0.5, most: 2000 };

const unitAtStart = unitFinder('^ {0,2}UNIT(?![a-z])');
const unitPerAtStart = unitFinder('^ {0,2}[^\\d\\s/]{0,4} {0,2}(?:/|per) {0,2}UNIT(?![a-z])');
const unitPerAtEnd = unitFinder('/ ?UNIT[^a-z\\d]*$');
const unitAsWord = unitFinder('(?<![a-z])(?![lg](?:[^a-z)]|$))UNIT(?![a-z])');

const apart = (a: Numeral, b: Numeral): number => Math.abs(a.row.index - b.row.index);
const comesBefore = (a: Numeral, b: Numeral): boolean => (a.row.index - b.row.index || a.start - b.start) < 0;
/** The words between a number and the one before it. */
const captionOf = (numeral: Numeral): string => textBefore(numeral).replace(/^.*\d/, '');

function unitOfAmount(amount: Numeral): FuelUnit | undefined {
  return amount.endsInLitreSign ? undefined : unitAtStart(textAfter(amount));
}

function unitOfPrice(price: Numeral): FuelUnit | undefined {
  return unitPerAtStart(textAfter(price)) ?? unitPerAtEnd(captionOf(price));
}

/** Above 0 if what is printed around a number makes it an amount, and below if a price. */
function leaningOf(numeral: Numeral): number {
  const [caption, after] = [captionOf(numeral), textAfter(numeral)];
  if (unitPerAtStart(after) || /^ ?[^\d\s]{1,4}\/[1i|]/.test(after)) return -3;
  if (unitOfAmount(numeral)) return 3;
  if (unitPerAtEnd(caption) || WORDS.price.test(caption) || /[@$€£¥] ?$/.test(caption)) return -3;
  return WORDS.amount.test(caption) ? 2 : 0;
}

/** How much speaks for this amount and price, and against the two having changed places. */
function orderOf(amount: Numeral, price: Numeral, { rows }: Print, { lastPrice }: ReceiptHint): number {
  let score = leaningOf(amount) - leaningOf(price);
  const top = Math.min(amount.row.index, price.row.index);
  const header = rows
    .slice(Math.max(0, top - MOST_ROWS_TO_TOTAL), top)
    .findLast(({ text }) => WORDS.amount.test(text) && WORDS.price.test(text));
  if (header && amount.row === price.row) {
    const isAmountFirst = header.text.search(WORDS.amount) < header.text.search(WORDS.price);
    score += isAmountFirst === comesBefore(amount, price) ? 3 : -3;
  }
  const isLikeLast = ({ value }: Numeral): number =>
    Number(!!lastPrice && Math.abs(Math.log(value / lastPrice)) < 0.25);
  // Where fuel costs a few units of the currency, it is priced to a tenth of a cent.
  const isLikePumpPrice = (one: Numeral, other: Numeral): number =>
    Number(one.decimals >= 3 && one.value < 3 && other.value > 7);
  score += 2 * (isLikeLast(price) - isLikeLast(amount));
  return score + isLikePumpPrice(price, amount) - isLikePumpPrice(amount, price);
}

/** A pump that stops at a round sum rounds the amount, and a price without its tax is rounded too. */
function slackOf(amount: Numeral, price: Numeral, coin: number): number {
  const ofAmount = amount.decimals < 2 ? 0 : 0.6 * 10 ** -amount.decimals * price.value;
  const ofPrice = price.decimals < 4 ? 0 : 0.5 * 10 ** -price.decimals * amount.value;
  return Math.max(1.01 * coin, coin / 2 + ofAmount + ofPrice);
}

function pricesOf({ numerals, coin }: Print): Numeral[] {
  return numerals.flatMap((price) => {
    if (price.endsInLitreSign || (price.decimals === 0 && coin < 1 && price.value < 100)) return [];
    const mayBeCents = coin < 1 && price.decimals === 1 && price.value > 40 && price.value < 400;
    return mayBeCents ? [price, { ...price, value: price.value / 100, decimals: 3 }] : [price];
  });
}

/** The row that names a line's fuel: its own, or else the nearest above it, or the one below. */
function fuelOf({ amount, price, total }: Product, rows: readonly Row[]): ReturnType<typeof fuelNamedIn> {
  const own = [amount, price, ...(apart(amount, total) <= 1 ? [total] : [])].map(({ row }) => row.index);
  const [top, bottom] = [Math.min(...own), Math.max(...own)];
  const texts = [...own, top + 1, top - 1, top - 2, top - 3, bottom + 1]
    .filter((index, at) => at !== own.length || index < bottom)
    .map((index) => rows[index]?.text ?? '');
  const named = texts.flatMap((text) => fuelNamedIn(text) ?? []);
  return named.find(({ family }) => family) ?? named[0];
}

type Product = Pick<FuelLine, 'amount' | 'price' | 'total' | 'addedRate' | 'isRough'>;

/** Whether one of two numbers in different rows has its plain partner in its own row, so that they are of two items. */
function hasOwnPartner(amount: Numeral, price: Numeral, numerals: readonly Numeral[]): boolean {
  const beside = (one: Numeral): Numeral[] => numerals.filter((other) => other.row === one.row && !isSameSpan(other, one));
  const isPrice = (other: Numeral): boolean => !!unitOfPrice(other) || captionOf(other).includes('@');
  return amount.row !== price.row && (beside(amount).some(isPrice) || beside(price).some((other) => other.decimals > 0 && unitOfAmount(other)));
}

function productsOf(print: Print): Product[] {
  const { numerals, rates, coin } = print;
  const sums = print.sums.filter((sum) => !unitOfAmount(sum));
  const prices = pricesOf(print);
  const amounts = numerals.filter(
    ({ value }) => value >= AMOUNTS.least && value <= AMOUNTS.most && value !== 1,
  );
  return amounts.flatMap((amount) =>
    prices.flatMap((price) => {
      if (apart(amount, price) > MOST_ROWS_APART || isSameSpan(amount, price) || price.value === 1) return [];
      if (hasOwnPartner(amount, price, numerals)) return [];
      const ways = [...[0, ...new Set(rates)].map((addedRate) => ({ addedRate, isRough: false })), { addedRate: 0, isRough: true }];
      return ways.flatMap(({ addedRate, isRough }) => {
        const expected = amount.value * price.value * (1 + addedRate);
        const rounding = isRough && price.decimals >= 2 ? 0.5 * 10 ** -price.decimals * amount.value : 0;
        const slack = slackOf(amount, price, coin) * (1 + addedRate) + rounding;
        const [total] = sums
          .filter(
            (sum) =>
              Math.abs(sum.value - expected) <= slack && !isSameSpan(sum, amount) && !isSameSpan(sum, price),
          )
          .filter(
            (sum) => apart(sum, amount) <= (comesBefore(sum, amount) ? MOST_ROWS_APART : MOST_ROWS_TO_TOTAL),
          )
          .sort((a, b) => apart(a, amount) - apart(b, amount));
        return total ? [{ amount, price, total, addedRate, isRough }] : [];
      });
    }),
  );
}

/** The receipt's lines of fuel, each read in the way that has most for it. */
export function findFuelLines(print: Print, hint: ReceiptHint): FuelLine[] {
  const { rows } = print;
  const candidates = productsOf(print).flatMap((product) => {
    const { amount, price, total } = product;
    const near = rows.slice(Math.max(0, amount.row.index - MOST_ROWS_APART), amount.row.index + 1);
    const ownUnit = unitOfAmount(amount) ?? unitOfPrice(price);
    const unit = ownUnit ?? unitAsWord(near.map(({ text }) => text).join(' '));
    const fuel = fuelOf(product, rows);
    const isMetered = amount.decimals >= 2;
    const isLikeLast = !!hint.lastPrice && Math.abs(price.value / hint.lastPrice - 1) < 0.15;
    // Shops sell by the kilogram and the gram too, and by the piece beneath a fuel's name.
    const isByFuelUnit = unit === 'l' || unit === 'kWh' || (unit === 'gal' && amount.decimals === 3);
    const isFuel = isMetered
      ? fuel || isByFuelUnit || (isLikeLast && !unit)
      : fuel && (unitOfAmount(amount) ?? (price.decimals > 2 && amount.row === price.row));
    const isOther = [amount, price].some((one) => WORDS.shopGoods.test(one.row.text) || WORDS.discount.test(textBefore(one)));
    const order = orderOf(amount, price, print, hint);
    if (!isFuel || isOther || order < 0) return [];

    const hasSignLeft = unitOfAmount({ ...amount, endsInLitreSign: false }) !== undefined;
    const isLitreSign = !hasSignLeft && (unit ?? hint.unit) === 'l' && leaningOf(amount) === 0;
    const isGrouped = (numeral: Numeral): boolean => numeral.decimals === 0 && numeral.value >= 1000;
    const merit =
      order +
      (amount.endsInLitreSign ? (isLitreSign ? 0.5 : -0.5) : 0) -
      (product.addedRate ? 2 : 0) -
      (product.isRough ? 3 : 0) -
      (print.coin < 1 && isGrouped(total) ? 1 : 0) -
      (isGrouped(amount) ? 5 : 0) -
      (apart(amount, price) + apart(amount, total)) / 10;
    return [{ line: { ...product, unit, family: fuel?.family ?? null, isOrderKnown: order >= 1 }, merit }];
  });

  const lines: FuelLine[] = [];
  for (const { line } of candidates.sort((a, b) => b.merit - a.merit)) {
    const isTaken = (other: FuelLine): boolean =>
      other.total.value === line.total.value ||
      [other.amount, other.price].some(
        (used) => isSameSpan(used, line.amount) || isSameSpan(used, line.price),
      );
    if (!lines.some(isTaken)) lines.push(line);
  }
  return lines;
}
