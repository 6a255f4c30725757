import type { FuelType } from '@/domain/fuel/fuel-types';
import type { Side } from './charge-merging';
import { FUEL_COLUMNS } from './fuel-words';
import type { Layout, Wording } from './layout';
import { guessFuelType, isAnyFuel, isNotFuel } from './products';
import { plainText, wordKey } from './words';

const MONEY = ['total', 'money', 'amount', 'cost', 'price', 'value', 'transaction', 'fuel'];

/** What statements call their columns. Most are called as in a fuel log. */
export const CHARGE_COLUMNS = {
  occurredAt: FUEL_COLUMNS.occurredAt,
  timeOfDay: FUEL_COLUMNS.timeOfDay,
  month: FUEL_COLUMNS.month,
  year: FUEL_COLUMNS.year,
  plateNumber: FUEL_COLUMNS.plateNumber,
  vehicleId: FUEL_COLUMNS.vehicleId,
  cardId: {
    headers: ['card number', 'card', 'PAN'],
    weakHeaders: [],
    qualifiers: ['number', 'fuel', 'fleet', 'previous'],
  },
  stationId: FUEL_COLUMNS.station,
  description: {
    headers: ['product description', 'product name', 'product', 'description'],
    weakHeaders: ['service', 'product number'],
    qualifiers: ['description', 'name', 'type', 'transaction', 'service'],
  },
  fuelType: {
    headers: ['fuel type', 'fuel'],
    weakHeaders: ['grade'],
    qualifiers: ['description', 'name', 'type'],
  },
  kind: { headers: ['transaction type'], weakHeaders: ['type', 'product type'], qualifiers: [] },
  fuelAmount: FUEL_COLUMNS.fuelAmount,
  volumeUnit: FUEL_COLUMNS.volumeUnit,
  fuelCost: FUEL_COLUMNS.fuelCost,
  total: {
    headers: [
      'gross',
      'total cost',
      'total price',
      'total money',
      'total amount',
      'total value',
      'total',
      'money',
    ],
    weakHeaders: ['cost', 'value', 'amount', 'price', 'EUR', 'charge', 'debit', 'débito', 'addebito'],
    qualifiers: ['gross', ...MONEY, 'product', 'pump', 'receipt', 'fill'],
  },
  billed: {
    headers: ['billed', 'amount due', 'invoiced'],
    weakHeaders: [],
    qualifiers: [...MONEY, 'net', 'end'],
  },
  // A bank writes what comes back in a column of its own.
  credit: {
    headers: [],
    weakHeaders: ['credit', 'crédito', 'abono', 'accredito'],
    qualifiers: ['amount', 'money'],
  },
  subtotal: FUEL_COLUMNS.subtotal,
  tax: FUEL_COLUMNS.tax,
  currency: FUEL_COLUMNS.currency,
  documentNumber: {
    ...FUEL_COLUMNS.receiptNumber,
    // A statement's own invoice number is the same on every row.
    headers: ['ticket number', 'ticket', ...FUEL_COLUMNS.receiptNumber.headers],
  },
  transactionId: { headers: ['transaction number'], weakHeaders: [], qualifiers: [] },
  mileage: FUEL_COLUMNS.mileage,
} satisfies Record<string, Wording>;

export const CHARGE_LAYOUTS: readonly Layout[] = [
  {
    id: 'fuelCard',
    name: null,
    signature: ['Transaction Date', 'Units', 'Unit Cost|Total Fuel Cost'],
    columns: {
      vehicleId: ['Custom Vehicle/Asset ID', 'Vehicle ID'],
      description: ['Product Description', 'Product'],
      kind: ['Product Class'],
      fuelAmount: ['Units'],
      fuelCost: ['Unit Cost'],
      total: ['Gross Cost', 'Total Fuel Cost'],
      billed: ['Net Cost'],
    },
    // Its taxes are those that the buyer is exempt from, and its fuel type is the vehicle's.
    ignored: ['Exempt Tax', 'Reported Tax', 'Vehicle Fuel Type', 'Year', 'Total Fuel Cost', 'Service Cost'],
    usual: { distanceUnit: 'mi', volumeUnit: 'gal', dateOrder: 'mdy' },
    isUngrouped: true,
  },
];

const FEE =
  /\bfees?\b|comision|commission|cuota|canone|\bfrais\b|gebuhr|\binterest\b|intereses|interessi|service charge|手续费|年费/;
const REFUND =
  /^(refund|credit( note| memo)?|reversal|rebate|abono|devolucion|reembolso|nota (de|di) credito|rimborso|storno|accredito|gutschrift|avoir|退款)$/;

/** Whether a row's type says that its figures come back, whatever sign they are written with. */
export function meansRefund(type: string): boolean {
  // By itself, that is also how a purchase was paid.
  return REFUND.test(plainText(type).trim()) && wordKey(type) !== 'credit';
}

const THANKS = /\b(thank you|thanks|gracias|grazie)\b|谢谢/g;
const BILL_PAID = new RegExp(
  [
    /^payments? (received|on account)\b|^(online|automatic|autopay|auto|ach|direct debit) (payment|pymt)$/,
    /^(su )?pagos? recibidos?\b|^su (pago|abono)\b|^(pago|abono) (de|a) (la |su )?tarjeta( de credito)?$/,
    /^pagament[oi] ricevut[oi]\b|^(vostro|vs) pagamento\b|^(pagamento|saldo) estratto conto\b/,
    /^(自动|信用卡|转账|网银)?还款(入账|成功)?$|^已?收到付款$|^付款已收到?$/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
/** Some banks call every purchase this. */
const ANY_PAYMENT = /^(payments?|pymt|pagos?|pagament[oi]|付款)$/;

/**
 * Whether a row's texts say that it pays an earlier bill. `perhaps` is for one that says only "Payment", which is so
 * if its money comes back.
 */
export function meansPayment(texts: readonly string[]): 'surely' | 'perhaps' | undefined {
  const phrases = texts
    .map((text) => (plainText(text.slice(0, 200)).match(/\p{L}+/gu) ?? []).join(' '))
    .filter(Boolean);
  if (phrases.some((phrase) => FEE.test(phrase))) return undefined;
  const bare = phrases.map((phrase) => phrase.replace(THANKS, '').trim().replace(/^por /, ''));
  const isThanked = (at: number): boolean => bare[at] !== phrases[at];
  if (bare.some((phrase, at) => BILL_PAID.test(phrase) || (isThanked(at) && ANY_PAYMENT.test(phrase))))
    return 'surely';
  return bare.length > 0 && bare.every((phrase) => ANY_PAYMENT.test(phrase)) ? 'perhaps' : undefined;
}

export interface Product {
  kind?: Exclude<Side['kind'], 'refund'>;
  fuelType?: FuelType;
}

/** What a row sold, by the first of its texts that tells. */
export function productNamed(texts: readonly string[]): Product {
  for (const text of texts) {
    if (FEE.test(plainText(text.slice(0, 200)))) return { kind: 'fee' };
    if (isNotFuel(text)) return { kind: 'other' };
    const fuelType = guessFuelType(wordKey(text), text);
    if (fuelType || isAnyFuel(text)) return { kind: 'fuel', fuelType };
  }
  return {};
}

/** What a row's figures say of one whose words do not. `amount` is `null` where the file has no such column. */
export function kindByFigures(
  total: number,
  billed: number,
  amount: number | null | undefined,
): Side['kind'] {
  if (total === 0 && billed > 0) return 'fee';
  return amount === null || (amount ?? 0) > 0 ? 'fuel' : 'other';
}
