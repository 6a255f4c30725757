import { checkDigitOf } from '@/domain/invoices/sri';
import { boxAround, type Figure } from './reading';
import { boxOfSpan, chanceOfSpan, spansOf, type Row } from './receipt-text';

/** Ecuador's key: the date, the kind of document, the seller, the environment, the number, and ten more digits. */
const ACCESS_KEY = /^(?:[0-2]\d|3[01])(?:0\d|1[0-2])20\d\d0\d\d{10}001[12](\d{3})(\d{3})(\d{9})\d{10}$/;
const KEY_LENGTH = 49;
/** Nothing checks a printed number, so each of its characters must be this certain. */
const SURE = 0.7;

const NUMBER_SIGN = '(?:[ .,:#°º-]|n(?:[or]|ro|um(?:ero|ber|mer)?)?(?![a-z])|号码?)*';
const NUMBER = '((?:[a-z]{1,3}-?)?\\d+(?:[/-]\\d+)*)(?![\\w/-]|[.,:] ?\\d)';

/** From the most telling: an invoice's number is the one that the bill will have. */
const NUMBERS = [
  /(?<!\d)(\d{3} ?- ?\d{3} ?- ?\d{9})(?!\d)/g,
  ...[
    'invoice|fa[ct]?tura(?: ?simplificada)?|facture|rechnungs?|发票',
    'receipt|recibo|ricevuta|scontrino|documento|\\bdoc|ticket|folio|boleta|beleg|\\bbon|小票|单号|流水',
  ].map((caption) => new RegExp(`(?:${caption})${NUMBER_SIGN}${NUMBER}`, 'g')),
];

/** The invoice's number in an Ecuadorian access key, as bills are matched on it: 001-002-000000107. */
export function numberOfCode(code: string): string | null {
  const key = /(?<!\d)\d{49}(?!\d)/.exec(code)?.[0] ?? '';
  const parts = ACCESS_KEY.exec(key)?.slice(1);
  return parts && checkDigitOf(key.slice(0, -1)) === Number(key.at(-1)) ? parts.join('-') : null;
}

/** A key is too long for a till's paper, and runs over up to three rows. */
export function numberOfPrintedKey(rows: readonly Row[]): Figure<string> | undefined {
  const runs = spansOf(rows, /\d[\d ]*$/g);
  for (const first of runs.keys())
    for (let count = 1; count <= 3; count++) {
      const parts = runs.slice(first, first + count);
      const digits = parts.map(({ match }) => match[0].replaceAll(' ', '')).join('');
      const value = digits.length === KEY_LENGTH && numberOfCode(digits);
      if (value) return { value, box: boxAround(parts.map(boxOfSpan)) };
    }
  return undefined;
}

/** The number that follows a caption, or that has the form of an Ecuadorian invoice's. */
export function findReceiptNumber(rows: readonly Row[]): Figure<string> | null {
  for (const { row, end, match } of NUMBERS.flatMap((pattern) => spansOf(rows, pattern))) {
    const [, number = ''] = match;
    const isDate = /^\d{1,4}([/-])\d\d?\1(?:\d\d|20\d\d)$/.test(number);
    if (isDate || number.length < 3 || !/[1-9]/.test(number)) continue;
    const span = { row, start: end - number.length, end };
    return chanceOfSpan(span) < SURE
      ? null
      : { value: number.replaceAll(' ', '').toUpperCase(), box: boxOfSpan(span) };
  }
  return null;
}
