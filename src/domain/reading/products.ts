import { captionOf, comesBefore, isTotal, rowsApart, unitOfAmount, unitOfPrice, type Print } from './print';
import { isSameSpan, type Numeral } from './receipt-text';

/** Three numbers of a receipt that multiply out, which one misread digit would hardly let them do. */
export interface Product {
  amount: Numeral;
  /** In the currency's whole units, although it may be printed in cents. */
  price: Numeral;
  total: Numeral;
  /** Whether they multiply out only if the price was rounded for print, as one without its tax is. */
  isRough: boolean;
  /** The rate of tax that the total has and the price has not. */
  addedRate: number;
}

/** How many rows may part the three, and the total from the others where it is the bill's. */
export const ROWS_APART = { near: 3, far: 8 };
const AMOUNTS = { least: 0.5, most: 2000 };
/** Where numbers multiply out in more ways than this, doing so proves nothing, and weighing each takes seconds. */
const MOST_PRODUCTS = 2000;

function pricesOf({ numerals, coin }: Print): Numeral[] {
  return numerals.flatMap((price) => {
    const { value, decimals } = price;
    if (price.endsInLitreSign || value === 1) return [];
    if (coin === 1) return [price];
    if (decimals === 0 && value < 100) return [];
    const hasLostItsMark = decimals === 0 && value >= 1000 && value < 10_000 && unitOfPrice(price);
    const mayBeCents = decimals === 1 && value > 40 && value < 400;
    if (!hasLostItsMark && !mayBeCents) return [price];
    return [price, { ...price, value: value / (mayBeCents ? 100 : 1000), decimals: 3 }];
  });
}

/** Whether one of two numbers in different rows has a plain partner in its own row, so that they are of two items. */
function areOfTwoItems(amount: Numeral, price: Numeral, { numerals }: Print): boolean {
  const beside = (one: Numeral): Numeral[] =>
    numerals.filter((other) => other.row === one.row && !isSameSpan(other, one));
  const isPrice = (other: Numeral): boolean => !!unitOfPrice(other) || captionOf(other).includes('@');
  const isAmount = (other: Numeral): boolean => other.decimals > 0 && !!unitOfAmount(other);
  return amount.row !== price.row && (beside(amount).some(isPrice) || beside(price).some(isAmount));
}

/** A pump that stops at a round sum rounds the amount, and a price with many decimals was rounded to them. */
function slackOf({ amount, price, isRough }: Omit<Product, 'total'>, coin: number): number {
  const ofAmount = amount.decimals < 2 ? 0 : 0.6 * 10 ** -amount.decimals * price.value;
  const ofPrice = price.decimals < (isRough ? 2 : 4) ? 0 : 0.5 * 10 ** -price.decimals * amount.value;
  return Math.max(1.01 * coin, coin / 2 + ofAmount + ofPrice);
}

/** The nearest sum that an amount and a price come to. */
function totalOf(factors: Omit<Product, 'total'>, { sums, coin }: Print): Numeral | undefined {
  const { amount, price, addedRate } = factors;
  const slack = slackOf(factors, coin);
  // A table of taxes has so many figures that one may fit by chance.
  const mayBeFar = (sum: Numeral): boolean =>
    isTotal(sum) || (comesBefore(amount, sum) && sums.filter(({ row }) => row === sum.row).length < 3);
  const fitting = sums.filter(
    (sum) => Math.abs(sum.value / (1 + addedRate) - amount.value * price.value) <= slack,
  );
  if (fitting.length === 0) return undefined;
  const others = sums.filter((sum) => !isSameSpan(sum, amount) && !isSameSpan(sum, price));
  // A line that has a figure of its own must come to that, and not to some later one with tax.
  const isOwnFigure = (sum: Numeral): boolean =>
    [amount.row.index - 1, amount.row.index].includes(sum.row.index) &&
    Math.abs(sum.value / (amount.value * price.value) - 1) < 0.1;
  if (addedRate && others.some(isOwnFigure)) return undefined;
  return fitting
    .filter((sum) => others.includes(sum))
    .filter((sum) => rowsApart(sum, amount) <= (mayBeFar(sum) ? ROWS_APART.far : ROWS_APART.near))
    .sort((a, b) => rowsApart(a, amount) - rowsApart(b, amount))[0];
}

/** Every way in which numbers that are printed near each other multiply out. */
export function findProducts(print: Print): Product[] {
  const amounts = print.numerals.filter(
    ({ value }) => value >= AMOUNTS.least && value <= AMOUNTS.most && value !== 1,
  );
  const prices = pricesOf(print);
  const ways = [
    ...[0, ...print.rates].map((addedRate) => ({ addedRate, isRough: false })),
    { addedRate: 0, isRough: true },
  ];
  const products: Product[] = [];
  for (const amount of amounts) {
    for (const price of prices) {
      if (rowsApart(amount, price) > ROWS_APART.near || isSameSpan(amount, price)) continue;
      for (const way of ways) {
        const total = totalOf({ amount, price, ...way }, print);
        if (total && !areOfTwoItems(amount, price, print)) products.push({ amount, price, total, ...way });
      }
    }
    if (products.length > MOST_PRODUCTS) return [];
  }
  return products;
}
