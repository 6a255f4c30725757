import { billOf, type Bill } from './bill';
import { isPaid, isPayment, isSubtotal, isTax, isTotal, type Print } from './print';
import type { Product } from './products';
import type { Numeral } from './receipt-text';

/*
 * A line's own figure is not always what was paid for it: a discount may follow, and tax may be added. So it is taken
 * only where the rest of the receipt adds up with it.
 */

export interface Cost {
  value: number;
  /** Where it is printed, or the line's figure if it was worked out. */
  shownAt: Numeral;
  /** The rate of the tax that the line's price is without. */
  addedRate: number;
  /** The whole bill, where that has more on it. */
  bill?: number;
  /** Whether a second figure bears it out, so that the rest of the receipt need not be read. */
  isFinal: boolean;
}

/** A line's figure after its discount, with all that it is judged by. */
interface Claim {
  value: number;
  shownAt: Numeral | undefined;
  line: Product;
  bill: Bill;
  print: Print;
}

/** The usual rates of value-added tax, for a receipt whose own was not read. */
const USUAL_RATES = [5, 7, 8, 10, 12, 13, 15, 16, 18, 19, 20, 21, 22, 23, 24, 25, 27].map(
  (rate) => rate / 100,
);
/** A tax or a discount is under this share of what it is on. */
const MOST_CHANGE = 0.3;
/** A tax under this share of the bill is on the shop's goods alone. */
const SHOP_TAX = 0.035;

function rateOf(net: number, tax: Numeral, rates: readonly number[], coin: number): number | undefined {
  return rates.find((rate) => Math.abs(net * rate - tax.value) <= 1.01 * coin);
}

/** The tax that is inside a total, where it is printed. */
export function taxInside(total: number, { sums, rates, coin }: Print): Numeral | undefined {
  return sums.find((tax) => {
    const net = total - tax.value;
    const hasNet = sums.some(({ value }) => Math.abs(value - net) < coin / 2);
    if (rateOf(net, tax, rates, coin)) return hasNet || isTax(tax);
    const isBesideTotal = sums.some(({ row, value }) => row === tax.row && value === total);
    return hasNet && (isTax(tax) || isBesideTotal) && rateOf(net, tax, USUAL_RATES, coin);
  });
}

/** The line is without tax: the tax on it is printed, or else the two together are. */
function withAddedTax({ value, shownAt, line, bill, print: { rates, coin } }: Claim): Cost | undefined {
  if (line.addedRate) return undefined;
  for (const tax of bill.below.filter((sum) => !bill.items.includes(sum))) {
    const sum = bill.printed(value + tax.value);
    const mayBeUsual = sum && (isTax(tax) || (shownAt && isSubtotal(shownAt)));
    const addedRate = rateOf(value, tax, mayBeUsual ? [...rates, ...USUAL_RATES] : rates, coin);
    if (!addedRate || !(sum ?? isTax(tax))) continue;
    return { value: value + tax.value, shownAt: sum ?? line.total, addedRate, isFinal: !!sum && isPaid(sum) };
  }
  for (const addedRate of rates) {
    const sum = bill.printed(value * (1 + addedRate), 1.01 * coin);
    if (sum && isPaid(sum) && !bill.isSumWithItems(value, sum))
      return { value: sum.value, shownAt: sum, addedRate, isFinal: true };
  }
  return undefined;
}

/** The line adds up with other items to `sum`, on which tax may still be due. */
function asPartOf(sum: Numeral, { value, shownAt, line, bill, print }: Claim): Cost | undefined {
  const cost = { value, shownAt: shownAt ?? line.total, addedRate: 0, bill: sum.value, isFinal: true };
  for (const tax of bill.below.filter(
    (one) => one.row.index > sum.row.index && one.value < sum.value * MOST_CHANGE,
  )) {
    const whole = bill.printed(sum.value + tax.value);
    if (!whole && !isTax(tax)) continue;
    const taxed = { ...cost, bill: sum.value + tax.value, isFinal: !!whole };
    const addedRate = rateOf(
      sum.value,
      tax,
      whole ? [...print.rates, ...USUAL_RATES] : print.rates,
      print.coin,
    );
    if (addedRate) return { ...taxed, value: value * (1 + addedRate), addedRate };
    if (whole && isTax(tax)) return tax.value < SHOP_TAX * sum.value ? taxed : undefined;
  }
  return isPaid(bill.printed(sum.value) ?? sum) || taxInside(sum.value, print) ? cost : undefined;
}

/** The line is the whole bill. A later sum near it may hold a tax or a discount that was not read. */
function asWholeBill({ value, shownAt, line, bill, print }: Claim): Cost | undefined {
  if (!shownAt) return undefined;
  const cost = { value, shownAt, addedRate: line.addedRate, isFinal: true };
  if (taxInside(value, print)) return cost;
  const isRepeated = shownAt !== line.total;
  const isNearMiss = (sum: Numeral): boolean =>
    sum.value !== value && Math.abs(sum.value / value - 1) < MOST_CHANGE;
  if (!isPaid(shownAt))
    return isRepeated && !isSubtotal(shownAt) && !bill.below.some(isNearMiss) ? cost : undefined;
  const later = bill.below.filter((sum) => isTotal(sum) && sum.row.index > shownAt.row.index);
  return later.some(isNearMiss) && later.at(-1)?.value !== value
    ? undefined
    : { ...cost, isFinal: isRepeated };
}

function settle(claim: Claim): Cost | undefined {
  const sum = claim.bill.below.find((one) => claim.bill.isSumWithItems(claim.value, one));
  return withAddedTax(claim) ?? (sum ? asPartOf(sum, claim) : asWholeBill(claim));
}

/** What was paid for a line of fuel, or nothing if the receipt as it was read does not bear that out. */
export function costOf(line: Product, print: Print): Cost | undefined {
  const bill = billOf(line, print);
  const { discounts } = bill;
  const { total } = line;
  const each = discounts.map((one) => [one]);
  for (const some of each.length > 1 ? [discounts, ...each] : each) {
    const value = Number(some.reduce((left, discount) => left - discount.value, total.value).toFixed(3));
    const shownAt = bill.printed(value);
    const cost =
      shownAt || !some.some(bill.isOnAnother) ? settle({ value, shownAt, line, bill, print }) : undefined;
    if (cost) return cost;
  }

  const cost = settle({ value: total.value, shownAt: bill.printed(total.value) ?? total, line, bill, print });
  if (!cost || cost.bill !== undefined || taxInside(cost.value, print)) return cost;
  // A discount that does not add up was misread, unless the whole sum was paid: then it only tells what was saved.
  const paid = bill.below.filter((sum) => sum.value === cost.value && isPaid(sum));
  const isOnlyTold = ({ row }: Numeral): boolean =>
    paid.some((sum) => sum.row.index > row.index || isPayment(sum));
  return discounts.every(isOnlyTold) ? cost : undefined;
}
