import type { FuelLine, Print } from './fuel-lines';
import { isSameSpan, textAfter, textBefore, type Numeral } from './receipt-text';
import { fuelNamedIn, WORDS } from './receipt-words';

/*
 * A line's own figure is not always what was paid for it: a discount may follow, and tax may be added. So it is taken
 * only where the rest of the receipt adds up with it.
 */

export interface Cost {
  value: number;
  /** Where it is printed, or the line's figure if it was worked out. */
  shownAt: Numeral;
  /** The rate of the tax that was added to the line. */
  addedRate: number;
  /** The whole bill, where that has more on it. */
  bill?: number;
  /** Whether a second figure bears it out, so that the rest of the receipt need not be read. */
  isFinal: boolean;
}

/** The usual rates of value-added tax, for a receipt whose own was not read. */
const USUAL_RATES = [5, 7, 8, 10, 12, 13, 15, 16, 18, 19, 20, 21, 22, 23, 24, 25, 27].map(
  (rate) => rate / 100,
);
const MOST_OTHER_ITEMS = 8;
/** A tax under this share of the bill is on the shop's goods alone. */
const SHOP_TAX = 0.035;

const says = (words: RegExp, { row }: Numeral): boolean => words.test(row.text);
const isSubtotal = (sum: Numeral): boolean => says(WORDS.subtotal, sum);
const isTax = (sum: Numeral): boolean => says(WORDS.tax, sum) && !isSubtotal(sum);
const isDiscount = (sum: Numeral): boolean =>
  says(WORDS.discount, sum) ||
  /(?:^|[^\d-])- ?[$€£¥]? ?$/.test(textBefore(sum)) ||
  /^-(?![\w-])/.test(textAfter(sum));
const isTotal = (sum: Numeral): boolean =>
  says(WORDS.total, sum) &&
  !isSubtotal(sum) &&
  !isDiscount(sum) &&
  (!isTax(sum) || /incl|ttc|con i|含税|价税/.test(sum.row.text));
const isPaid = (sum: Numeral): boolean => isTotal(sum) || says(WORDS.payment, sum);

/** Whether some of these, at least one, add up to a sum. */
function addsUp(items: readonly number[], sum: number, slack: number): boolean {
  const sums = items.reduce<number[]>((all, item) => [...all, item, ...all.map((other) => other + item)], []);
  return sums.some((one) => Math.abs(one - sum) <= slack);
}

/** The tax that is inside a total, where it is printed. */
export function taxInside(total: number, { sums, rates, coin }: Print): Numeral | undefined {
  const isOf = (rate: number, tax: Numeral): boolean =>
    Math.abs((total * rate) / (1 + rate) - tax.value) <= 1.01 * coin;
  const hasNet = (tax: Numeral): boolean =>
    sums.some((net) => Math.abs(net.value + tax.value - total) < coin / 2);
  const isBesideTotal = ({ row }: Numeral): boolean => sums.some((sum) => sum.row === row && sum.value === total);
  return sums.find(
    (tax) =>
      (rates.some((rate) => isOf(rate, tax)) && (isTax(tax) || hasNet(tax))) ||
      (USUAL_RATES.some((rate) => isOf(rate, tax)) && (isTax(tax) || isBesideTotal(tax)) && hasNet(tax)),
  );
}

/** What was paid for a line of fuel, or nothing if the receipt as it was read does not bear that out. */
export function costOf(line: FuelLine, print: Print): Cost | undefined {
  const { coin, rates } = print;
  const { total } = line;
  const own = [total, line.amount, line.price];
  const top = Math.min(...own.map(({ row }) => row.index));
  const bottom = Math.max(...own.map(({ row }) => row.index));
  const others = print.sums.filter((sum) => !own.some((numeral) => isSameSpan(numeral, sum)));
  const below = others.filter(({ row }) => row.index >= top);
  const printed = (value: number, slack = coin / 2): Numeral | undefined => {
    const same = below.filter((sum) => Math.abs(sum.value - value) <= slack);
    return same.find(isTotal) ?? same.find(isPaid) ?? same[0];
  };
  const rateOf = (net: number, tax: number, known: readonly number[]): number | undefined =>
    known.find((rate) => Math.abs(net * rate - tax) <= 1.01 * coin);

  const firstTotal = [total, ...below.filter(({ row }) => row.index > bottom)].find((sum) => isTotal(sum) || isSubtotal(sum));
  // An item's figure is the last of its row.
  const items = others
    .filter((sum) => sum.row.index < (firstTotal?.row.index ?? 0) && sum.row.index >= top - MOST_OTHER_ITEMS)
    .filter(
      (sum) => !isDiscount(sum) && !others.some((next) => next.row === sum.row && next.start >= sum.end),
    )
    .slice(-MOST_OTHER_ITEMS);
  const discounts = below.filter((sum) => isDiscount(sum) && sum.value < total.value / 2);
  /** A discount is on the item above it, unless it names a fuel. */
  const isOnAnother = ({ row }: Numeral): boolean =>
    !fuelNamedIn(row.text) && items.some((item) => item.row.index > bottom && item.row.index < row.index);
  const rest = [...items.map(({ value }) => value), ...discounts.filter(isOnAnother).slice(0, 2).map(({ value }) => -value)];
  const isBillOf = (value: number, bill: Numeral): boolean =>
    bill.row.index >= (firstTotal?.row.index ?? 0) &&
    bill.value > value && addsUp(rest,
      bill.value - value,
      coin / 2,
    );

  /** The cost, if `value` is the line after its discount. */
  function settle(value: number, shownAt: Numeral | undefined): Cost | undefined {
    const place = shownAt ?? total;
    for (const tax of line.addedRate
      ? []
      : below.filter((sum) => sum.value < value * 0.3 && !items.includes(sum))) {
      const sum = printed(value + tax.value);
      const rate =
        rateOf(value, tax.value, rates) ??
        (sum && (isTax(tax) || (shownAt && isSubtotal(shownAt))) && rateOf(value, tax.value, USUAL_RATES));
      if (rate && (sum ?? isTax(tax)))
        return {
          value: value + tax.value,
          shownAt: sum ?? place,
          addedRate: rate,
          isFinal: !!sum && isPaid(sum),
        };
    }
    for (const addedRate of line.addedRate ? [] : rates) {
      const sum = printed(value * (1 + addedRate), 1.01 * coin);
      if (sum && isPaid(sum) && !isBillOf(value, sum))
        return { value: sum.value, shownAt: sum, addedRate, isFinal: true };
    }
    const bill = below.find((sum) => isBillOf(value, sum));
    if (bill) return shareOf(value, place, bill);
    if (!shownAt) return undefined;
    const totals = below.filter((sum) => isTotal(sum) && sum.row.index > shownAt.row.index);
    // A later total a little over this one may hold a tax that was not read, and one under it a discount.
    const isOutdone = totals.some((sum) => sum.value !== value && Math.abs(sum.value / value - 1) < 0.3);
    if (isOutdone && !(totals.at(-1)?.value === value) && !taxInside(value, print)) return undefined;
    const cost = { value, shownAt, addedRate: line.addedRate };
    if (isPaid(shownAt) || taxInside(value, print))
      return { ...cost, isFinal: shownAt !== total || !!taxInside(value, print) };
    const isNearMiss = (sum: Numeral): boolean =>
      sum.value !== value && Math.abs(sum.value / value - 1) < 0.3;
    return shownAt === total || isSubtotal(shownAt) || below.some(isNearMiss)
      ? undefined
      : { ...cost, isFinal: true };
  }

  /** The cost of a line that adds up with others to `bill`, on which tax may still be due. */
  function shareOf(value: number, shownAt: Numeral, bill: Numeral): Cost | undefined {
    for (const tax of below.filter((sum) => sum.row.index > bill.row.index && sum.value < bill.value * 0.3)) {
      const sum = printed(bill.value + tax.value);
      const addedRate = rateOf(bill.value, tax.value, sum ? [...rates, ...USUAL_RATES] : rates);
      const cost = { shownAt, bill: bill.value + tax.value, isFinal: !!sum };
      if (addedRate) return { ...cost, value: value * (1 + addedRate), addedRate };
      if (sum && isTax(tax))
        return tax.value < SHOP_TAX * bill.value ? { ...cost, value, addedRate: 0 } : undefined;
    }
    const paid = printed(bill.value);
    const isWhole = (paid && isPaid(paid)) || taxInside(bill.value, print);
    return isWhole ? { value, shownAt, addedRate: 0, bill: bill.value, isFinal: true } : undefined;
  }

  for (const discount of discounts) {
    const value = total.value - discount.value;
    const cost = isOnAnother(discount) && !printed(value) ? undefined : settle(value, printed(value));
    if (cost) return cost;
  }
  const cost = settle(total.value, printed(total.value) ?? total);
  if (!cost || cost.bill !== undefined || taxInside(cost.value, print)) return cost;
  // A discount that does not add up was misread, unless the whole sum was paid: then it only tells what was saved.
  const paid = below.filter((sum) => sum.value === cost.value && isPaid(sum));
  const isOnlyTold = ({ row }: Numeral): boolean => paid.some((sum) => sum.row.index > row.index || says(WORDS.payment, sum));
  return discounts.every(isOnlyTold) ? cost : undefined;
}
