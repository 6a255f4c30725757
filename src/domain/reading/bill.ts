import { isDiscount, isPaid, isSubtotal, isTotal, type Print } from './print';
import type { Product } from './products';
import { isSameSpan, type Numeral } from './receipt-text';
import { fuelNamedIn } from './receipt-words';

/** The rest of a receipt, as seen from one of its lines. */
export interface Bill {
  /** The sums from the line down, without its own. */
  below: Numeral[];
  /** What the other items cost. */
  items: Numeral[];
  discounts: Numeral[];
  /** A discount is on the item above it, unless it names a fuel. */
  isOnAnother(discount: Numeral): boolean;
  /** Where a value is printed below the line, as a total or a payment if it is. */
  printed(value: number, slack?: number): Numeral | undefined;
  /** Whether a sum is this value and some of the other items. */
  isSumWithItems(value: number, sum: Numeral): boolean;
}

/** Every subset of these is tried. */
const MOST = { items: 8, discounts: 2 };

export function billOf({ amount, price, total }: Product, { sums, coin }: Print): Bill {
  const own = [total, amount, price];
  const top = Math.min(...own.map(({ row }) => row.index));
  const bottom = Math.max(...own.map(({ row }) => row.index));
  const others = sums.filter((sum) => !own.some((numeral) => isSameSpan(numeral, sum)));
  const below = others.filter(({ row }) => row.index >= top);

  const underLine = below.filter(({ row }) => row.index > bottom);
  const endOfItems = [total, ...underLine].find((sum) => isTotal(sum) || isSubtotal(sum))?.row.index ?? 0;
  const endsItsRow = (sum: Numeral): boolean =>
    !others.some((next) => next.row === sum.row && next.start >= sum.end);
  const items = others
    .filter((sum) => sum.row.index >= top - MOST.items && sum.row.index < endOfItems)
    .filter((sum) => !isDiscount(sum) && endsItsRow(sum))
    .slice(-MOST.items);
  const discounts = below.filter((sum) => isDiscount(sum) && sum.value < total.value / 2);
  const isOnAnother = ({ row }: Numeral): boolean =>
    !fuelNamedIn(row.text) && items.some((item) => item.row.index > bottom && item.row.index < row.index);

  const theirDiscounts = discounts.filter(isOnAnother).slice(0, MOST.discounts);
  const extras = [...items.map(({ value }) => value), ...theirDiscounts.map(({ value }) => -value)]
    .reduce<number[]>((all, item) => [...all, item, ...all.map((other) => other + item)], [])
    .filter((extra) => extra > coin / 2);

  return {
    ...{ below, items, discounts, isOnAnother },
    printed(value, slack = coin / 2) {
      const same = below.filter((sum) => Math.abs(sum.value - value) <= slack);
      return same.find(isTotal) ?? same.find(isPaid) ?? same[0];
    },
    isSumWithItems: (value, sum) =>
      sum.row.index >= endOfItems && extras.some((extra) => Math.abs(value + extra - sum.value) <= coin / 2),
  };
}
