import { median } from '@/domain/fuel/statistics';
import { textOf } from './cell';
import { MOSTLY, type Columns } from './fuel-evidence';
import { unsteadiness } from './fuel-receipt';
import { UNKNOWN } from './header-terms';
import { isDoubtful, type Header } from './match-columns';
import { readWrittenNumber } from './numbers';
import { guessFuelType } from './products';

const FIGURES = ['fuelAmount', 'fuelCost', 'totalExpense'] as const;

/** The ends of the names of the targets for each product that one row may hold. */
export const SLOTS = ['', '2', '3'] as const;

/** Each figure is tried with this many columns. */
const MOST_CANDIDATES = 12;

/** Rates of tax on fuel that are or were in force in Europe and the Americas, Asia and Oceania. */
const TAX_RATES = new Set([
  0, 4, 5, 5.5, 6, 7, 7.7, 8, 8.1, 9, 10, 10.5, 11, 12, 13, 13.5, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
  25, 25.5, 27,
]);

/** The product that a header such as `Diesel (l)` or `kWh` is about. */
export function productOf(header: Header | undefined): ReturnType<typeof guessFuelType> {
  if (header?.units.volumeUnit === 'kWh') return 'electric';
  const isNamed = header && ['grade', 'adblue', 'energy'].some((term) => header.terms.has(term));
  return isNamed ? guessFuelType(header.key, header.text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')) : undefined;
}

/** `Litres, second tank` or `Litres tank 2`. */
function isSecondTank({ terms }: Partial<Header> = {}): boolean {
  return terms !== undefined && (terms.has('second') || (terms.has('tank') && terms.has(`${UNKNOWN}2`)));
}

/** Terms by which litres or kWh are not those of the fill. */
const OF_NO_FILL =
  /^(other|capacity|cumulative|previous|start|end|level|economy|average|reading|tank|battery|hours)$/;

/** Where no header names the amount, it is the one column that is in litres, gallons, kWh or kg. */
export function weighAmount(columns: Columns): void {
  if (columns.mapping.has('fuelAmount')) return;
  const found = columns.unread().filter((index) => {
    const { units = {}, terms = [] } = columns.header(index) ?? {};
    const inCells = columns.cells(index).some((cell) => readWrittenNumber(textOf(cell))?.units?.volumeUnit);
    const isRatio = units.distanceUnit ?? units.currency ?? units.inCents;
    const isOther = isRatio || [...terms].some((term) => OF_NO_FILL.test(term));
    return (units.volumeUnit || inCells) && !isOther && columns.fits('fuelAmount', index);
  });
  if (found.length === 1) columns.assign('fuelAmount', found[0]);
}

/** Gives each product that has columns of its own, such as `Diesel litres` and `AdBlue litres`, its own targets. */
export function weighProducts(columns: Columns): void {
  const { mapping } = columns;
  const own = FIGURES.flatMap((name) => mapping.get(name) ?? []);
  const open = [...own, ...columns.unread()].filter((index) => columns.numbers(index).some(Boolean));
  const groupOf = (index: number): string => {
    const header = columns.header(index);
    return (
      productOf(header) ?? (isSecondTank(header) ? 'second' : header?.units.volumeUnit === 'kg' ? 'cng' : '')
    );
  };
  const best = (name: string, group: string, taken: number[]): number | undefined =>
    open
      .filter(
        (index) => groupOf(index) === group && !taken.includes(index) && columns.rank(name, index) < Infinity,
      )
      .filter((index) => columns.fits(name, index))
      .sort((a, b) => columns.rank(name, a) - columns.rank(name, b))[0];
  const isMain = (group: string): number => Number(group === '') * 2 - Number(group === 'adblue');
  // Beside `Diesel (l)`, a bare `Amount` is the money, and no other product.
  const named = open.find(
    (index) =>
      !['', 'adblue', 'second'].includes(groupOf(index)) &&
      columns.header(index)?.units.volumeUnit &&
      columns.rank('fuelAmount', index) < Infinity,
  );
  const money =
    named !== undefined
      ? open.filter((index) => !groupOf(index) && columns.rank('totalExpense', index) < Infinity)
      : [];
  const mistaken = money.find((index) => index === mapping.get('fuelAmount'));
  if (mistaken !== undefined) {
    columns.assign('fuelAmount', named);
    if (!mapping.has('totalExpense')) columns.assign('totalExpense', mistaken);
  }
  const groups = [...new Set(open.map(groupOf))]
    .filter((group) => best('fuelAmount', group, money) !== undefined)
    .sort((a, b) => isMain(b) - isMain(a));
  if (groups.length < 2) return;

  const shared = (name: string): number | undefined => {
    const index = mapping.get(name);
    return index === undefined || groupOf(index) ? undefined : index;
  };
  const [sharedPrice, sharedTotal] = [shared('fuelCost'), shared('totalExpense')];
  const amounts = groups.map(
    (group) => (group ? undefined : shared('fuelAmount')) ?? best('fuelAmount', group, money),
  );
  // `AdBlue cost` is what the AdBlue came to, and `AdBlue price` what a litre did.
  const prices = open.filter(
    (index) => columns.header(index)?.terms.has('price') && isDoubtful(columns.rank('totalExpense', index)),
  );
  for (const [slot, group] of groups.slice(0, SLOTS.length).entries()) {
    const [amount = -1, next = -1] = amounts.slice(slot);
    const taken = [amount, ...prices];
    // A total among the product's own columns is surer than one at the row's end, which may cover more.
    const elsewhere = open.filter((index) => index < amount || index > next || index === sharedPrice);
    const total =
      (group ? undefined : (best('totalExpense', group, [...taken, ...elsewhere]) ?? sharedTotal)) ??
      best('totalExpense', group, taken) ??
      (slot === 0 ? sharedTotal : undefined);
    const price =
      (group ? undefined : sharedPrice) ??
      best('fuelCost', group, [amount, total ?? -1]) ??
      (slot === 0 ? sharedPrice : undefined);
    for (const [at, index] of [amount, price, total].entries())
      columns.assign(`${FIGURES[at]}${SLOTS[slot]}`, index);
  }
}

/** Whether, row after row, the third column is the product of the first two. The price may be in cents. */
function multiply(columns: Columns, [amount, price, total]: number[]): boolean {
  const [amounts, prices] = [columns.numbers(amount), columns.numbers(price)];
  const ratios = columns
    .numbers(total)
    .map((value, at) => ((amounts[at] ?? 0) * (prices[at] ?? 0)) / value)
    .filter((ratio, at) => ratio > 0 && ratio < Infinity && amounts[at] !== 1 && prices[at] !== 1);
  const agreeing = (scale: number): number =>
    ratios.filter((ratio) => Math.abs(ratio / scale - 1) < 0.015).length;
  return ratios.length > 0 && Math.max(agreeing(1), agreeing(100)) >= ratios.length * MOSTLY;
}

/** Beside a known amount and price, their product is the total under almost any name. */
function mayBeTotal(columns: Columns, name: string, index: number): boolean {
  const isLacking = name === 'totalExpense' && !columns.mapping.has(name) && !columns.mapping.has('subtotal');
  const isOther = ['other', 'net', 'trip', 'economy'].some((term) => columns.header(index)?.terms.has(term));
  return isLacking && !isOther && columns.mapping.has('fuelAmount') && columns.mapping.has('fuelCost');
}

/** The columns that may hold a figure, each with what choosing it costs. A sure header is not doubted. */
function candidatesFor(columns: Columns, name: string): { index: number; cost: number }[] {
  const held = columns.mapping.get(name);
  if (held !== undefined && !isDoubtful(columns.rank(name, held))) return [{ index: held, cost: 0 }];
  const doubtful = FIGURES.flatMap((figure) => {
    const index = columns.mapping.get(figure);
    return index !== undefined && isDoubtful(columns.rank(figure, index)) ? index : [];
  });
  return [...doubtful, ...columns.unread()]
    .filter((index) => columns.fits(name, index))
    .flatMap((index) => {
      const rank = columns.rank(name, index);
      const isOpen =
        (columns.isNameless(index) || mayBeTotal(columns, name, index)) &&
        !columns.header(index)?.units.distanceUnit;
      return rank < Infinity || isOpen ? [{ index, cost: Math.min(Math.floor(rank / 20), 5) }] : [];
    })
    .slice(0, MOST_CANDIDATES);
}

/** Three columns of which one is the product of the others are the amount, the price and the total. */
export function weighReceipt(columns: Columns): void {
  const { mapping } = columns;
  const [amounts = [], prices = [], totals = []] = FIGURES.map((name) => candidatesFor(columns, name));
  const triples = amounts.flatMap((amount) =>
    prices.flatMap((price) =>
      totals.flatMap((total) => {
        const indexes = [amount.index, price.index, total.index];
        if (new Set(indexes).size < 3 || !multiply(columns, indexes)) return [];
        // Of two factors that nothing else tells apart, the price is the steadier, or else the smaller.
        const values = columns.numbers(price.index).filter(Boolean);
        const doubt = (unsteadiness(values) || 0) + Math.log(median(values) + 1) / 1000;
        return [{ indexes, cost: amount.cost + price.cost + total.cost + Math.min(doubt, 0.9) }];
      }),
    ),
  );
  const [best] = triples.sort((a, b) => a.cost - b.cost);
  if (best) return FIGURES.forEach((name, at) => columns.assign(name, best.indexes[at]));

  // A `Cost` that is nearly the total is the total before tax or tolls, and no price.
  const [amount, price, total] = FIGURES.map((name) =>
    median(columns.numbers(mapping.get(name)).filter(Boolean)),
  );
  const share = (price ?? 0) / (total ?? 0);
  if (
    isDoubtful(columns.rank('fuelCost', mapping.get('fuelCost'))) &&
    share > 0.6 &&
    share < 1.3 &&
    (amount ?? 0) > 2
  )
    mapping.delete('fuelCost');
}

/** Where a column is the total less the discount, it is what was paid. */
export function weighDiscount(columns: Columns): void {
  const unread = columns.unread();
  const discount = unread.find((index) => columns.header(index)?.terms.has('discount'));
  const [totals, discounts] = [
    columns.numbers(columns.mapping.get('totalExpense')),
    columns.numbers(discount),
  ];
  if (!discounts.some(Boolean)) return;
  const isPaid = (index: number): boolean =>
    columns
      .numbers(index)
      .every((paid, at) => Math.abs((totals[at] ?? 0) - Math.abs(discounts[at] ?? 0) - paid) < 0.015);
  const paid = unread.find(isPaid);
  if (paid !== undefined) columns.assign('totalExpense', paid);
}

/** Whether a column of tax holds rates: they are the usual ones, and do not follow the total as money would. */
function holdsRates(columns: Columns, index: number): boolean {
  const { mapping } = columns;
  if (columns.cells(index).some((cell) => typeof cell === 'string' && cell.includes('%'))) return true;
  const [amounts, prices] = [
    columns.numbers(mapping.get('fuelAmount')),
    columns.numbers(mapping.get('fuelCost')),
  ];
  const totals = columns.numbers(mapping.get('totalExpense') ?? mapping.get('subtotal'));
  const fills = columns
    .numbers(index)
    .map((tax, at) => ({ tax, total: totals[at] || (amounts[at] ?? 0) * (prices[at] ?? 0) }))
    .filter(({ tax, total }) => tax > 0 && total > 0);
  const isRate = (value: number): boolean => [...TAX_RATES].some((rate) => Math.abs(value - rate) < 0.02);
  const areFractions = fills.every(({ tax, total }) => tax < 0.3 && total > 5);
  if (fills.length === 0 || !fills.every(({ tax }) => isRate(areFractions ? tax * 100 : tax))) return false;
  const isMoney = ({ tax, total }: (typeof fills)[0]): boolean =>
    isRate((tax / (total - tax)) * 100) || isRate((tax / total) * 100);
  return !fills.every(isMoney);
}

export function weighTax(columns: Columns): void {
  const { mapping } = columns;
  const [tax, rate] = [mapping.get('tax'), mapping.get('taxRate')];
  // `VAT 21%` heads the money that this rate comes to.
  const statesRate = /\d\s*%/.test(columns.header(rate)?.text ?? '');
  if (rate !== undefined && tax === undefined && statesRate && !holdsRates(columns, rate))
    columns.assign('tax', rate);
  else if (
    tax !== undefined &&
    rate === undefined &&
    !columns.header(tax)?.units.currency &&
    holdsRates(columns, tax)
  )
    columns.assign('taxRate', tax);
  if (mapping.has('tax')) mapping.delete('taxRate');
  // `Amount`, `VAT` and `Total` need no more. The amount before tax counts only where there is no total.
  if (mapping.has('totalExpense')) mapping.delete('subtotal');
  // Our price includes tax, so it is worked out from a total that does.
  const hasTotal = mapping.has('totalExpense') || mapping.has('subtotal');
  if (hasTotal && mapping.has('fuelAmount') && columns.header(mapping.get('fuelCost'))?.terms.has('net'))
    mapping.delete('fuelCost');
}
