import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { checkDigitOf } from '@/domain/invoices/sri';
import { createRandom, type Random } from '@server/demo/random';
import { photograph } from './photograph';
import { HELD_OUT_LAYOUTS, TUNING_LAYOUTS, type Layout, type Sale } from './receipt-layouts';

const COPIES = 12;

/** Makes up a sale for a layout, and says what a reader should find on it. */
function sell(layout: Layout, random: Random): { sale: Sale; labels: Record<string, string | number> } {
  const { currencyDecimals = 2, rate, extra = 0 } = layout;
  const round = (value: number, decimals = currencyDecimals): number => Number(value.toFixed(decimals));
  const write = (value: number, decimals = currencyDecimals): string =>
    value.toLocaleString(layout.locale, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

  const amount = round(
    layout.unit === 'l' ? random.between(8, 75) : random.between(2, 25),
    layout.amountDecimals,
  );
  const price = round(layout.price.about * random.between(0.9, 1.1), layout.price.decimals);
  const line = round(amount * price);
  const discount = layout.hasDiscount ? round(line * random.between(0.01, 0.06)) : 0;
  const withTax = layout.price.isNet ? 1 + rate : 1;
  const total = round((line - discount) * withTax);
  const taxIn = (sum: number): number => round((sum * rate) / (1 + rate));
  const tax = layout.price.isNet ? total - line : taxIn(total);
  const twoDigits = (most: number): string => String(Math.ceil(random.between(0, most))).padStart(2, '0');
  const [y, m, d] = ['2025', twoDigits(12), twoDigits(28)];
  const serial = String(Math.floor(random.between(1000, 999_999)));
  const key = `${d}${m}${y}0117900123440012002011${serial.padStart(9, '0')}481516231`;
  const bill = total + extra;
  const sale = {
    ...{ amount: write(amount, layout.amountDecimals), price: write(price, layout.price.decimals) },
    ...{
      line: write(line),
      discount: write(discount),
      total: write(total),
      net: write(total - tax),
      tax: write(tax),
    },
    ...{ bill: write(bill), billTax: write(taxIn(bill)) },
    ...{
      serial,
      accessKey: key + checkDigitOf(key),
      y,
      m,
      d,
      times: (factor: number) => write(line * factor),
    },
  };
  const labels = {
    ...{ unit: layout.unit, currencyDecimals, fuelAmount: amount, fuelCost: round(price * withTax, 3) },
    ...{ totalExpense: total, tax: layout.printsTax === false ? '' : round(tax) },
    ...{ receiptNumber: layout.number(sale), date: `${y}-${m}-${d}` },
  };
  return { sale, labels };
}

/** Writes the folders `tuning` and `held-out`, each with its labels beside it. */
export async function drawReceipts(folder: string): Promise<void> {
  const sets = { tuning: TUNING_LAYOUTS, 'held-out': HELD_OUT_LAYOUTS };
  for (const [index, [set, layouts]] of Object.entries(sets).entries()) {
    const random = createRandom(2025 + index);
    const records = [];
    mkdirSync(join(folder, set), { recursive: true });
    for (const layout of layouts)
      for (let copy = 1; copy <= COPIES; copy++) {
        const { sale, labels } = sell(layout, random);
        const file = `${layout.name}-${copy}.jpg`;
        writeFileSync(join(folder, set, file), await photograph(layout.rows(sale).split('\n'), random));
        records.push({ file, type: layout.name, ...labels });
      }
    writeFileSync(join(folder, `${set}.csv`), stringify(records, { header: true }));
  }
}
