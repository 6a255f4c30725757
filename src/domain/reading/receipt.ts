import { familyOf, type FuelUnit } from '@/domain/fuel/fuel-types';
import { convertUnitPrice, convertVolume, type VolumeUnit } from '@/domain/units';
import { findFuelLines, type FuelLine } from './fuel-lines';
import { costOf, taxInside, type Cost } from './line-cost';
import { printOf, type Print } from './print';
import type { Figure, ReceiptHint, ReceiptReading } from './reading';
import { findDate } from './receipt-date';
import { findReceiptNumber, numberOfPrintedKey } from './receipt-number';
import { boxOfSpan, rowsOf, textAfter, type Glyph, type Numeral, type Row } from './receipt-text';
import { fuelNamedIn } from './receipt-words';

const isLiquid = (unit: FuelUnit | undefined): unit is VolumeUnit => unit === 'l' || unit === 'gal';

/** The line of the product that is being logged. Two that could both be it give none. */
function lineOfProduct(
  lines: FuelLine[],
  rows: readonly Row[],
  { product, unit }: ReceiptHint,
): FuelLine | undefined {
  const family = familyOf(product);
  const measured = lines.filter(
    (line) => !line.unit || line.unit === unit || (isLiquid(line.unit) && isLiquid(unit)),
  );
  const named = measured.filter((line) => family && line.family === family);
  // Another fuel's line will do, as when the vehicle was given the wrong one, unless this one's was misread.
  const isMisread =
    lines.every((line) => line.family) &&
    rows.some(({ text }) => family && fuelNamedIn(text)?.family === family);
  const others = isMisread || family === 'adblue' ? [] : measured.filter((line) => line.family !== 'adblue');
  const [line, rival] = named.length > 0 ? named : others;
  return rival ? undefined : line;
}

function figureOf(numeral: Numeral, value: number, decimals = 3): Figure {
  return { value: Number(value.toFixed(decimals)), box: boxOfSpan(numeral) };
}

type Figures = Omit<ReceiptReading, 'receiptNumber' | 'date'>;
const NO_FIGURES: Figures = {
  fuelAmount: null,
  fuelCost: null,
  totalExpense: null,
  tax: null,
  otherTotals: [],
};

/** Whether a line whose unit was not read looks like litres for a business of gallons, or the other way round. */
function mayBeInOtherUnit(
  { amount, price, unit: printed }: FuelLine,
  { unit, lastPrice }: ReceiptHint,
): boolean {
  if (printed || !isLiquid(unit)) return false;
  if (unit === 'gal' && /^ 1(?: |$)/.test(textAfter(amount))) return true;
  const priceOfOther = lastPrice && convertUnitPrice(lastPrice, unit, unit === 'l' ? 'gal' : 'l');
  return !!priceOfOther && Math.abs(Math.log(price.value / priceOfOther)) < 0.3;
}

function figuresOf(line: FuelLine, cost: Cost | undefined, print: Print, hint: ReceiptHint): Figures {
  const scale = isLiquid(line.unit) && isLiquid(hint.unit) ? convertVolume(1, line.unit, hint.unit) : 1;
  const fuelAmount =
    line.isOrderKnown && !mayBeInOtherUnit(line, hint)
      ? figureOf(line.amount, line.amount.value * scale)
      : null;
  if (!cost) return { ...NO_FIGURES, fuelAmount };
  const price = line.isRough ? line.total.value / line.amount.value : line.price.value;
  const totalExpense = figureOf(
    cost.shownAt,
    cost.value,
    Math.max(hint.currencyDecimals, cost.shownAt.decimals),
  );
  const tax = taxInside(totalExpense.value, print);
  return {
    fuelAmount,
    fuelCost: fuelAmount && figureOf(line.price, (price * (1 + cost.addedRate)) / scale),
    totalExpense,
    tax: tax ? figureOf(tax, tax.value) : null,
    otherTotals: [line.total.value > cost.value ? line.total.value : [], cost.bill ?? []].flat(),
  };
}

/**
 * Chooses a receipt's figures from its rows of print. `isFinal` says that the rows below these can change neither the
 * amount nor the total, and `isNumberChecked` that a check digit bears out the receipt's number.
 */
export function chooseReceipt(
  printed: readonly (readonly Glyph[])[],
  hint: ReceiptHint,
): { reading: ReceiptReading; isFinal: boolean; isNumberChecked: boolean } {
  const rows = rowsOf(printed);
  const print = printOf(rows, hint.currencyDecimals);
  const lines = findFuelLines(print, hint).filter((one) => !one.isRough || costOf(one, print)?.addedRate);
  const line = lineOfProduct(lines, rows, hint);
  const cost = line && costOf(line, print);
  const ofKey = numberOfPrintedKey(rows);
  const reading = {
    ...(line ? figuresOf(line, cost, print, hint) : NO_FIGURES),
    receiptNumber: ofKey ?? findReceiptNumber(rows),
    date: findDate(rows, hint.today),
  };
  return { reading, isFinal: cost?.isFinal ?? false, isNumberChecked: ofKey !== undefined };
}
