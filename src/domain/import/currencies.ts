import { vocabulary, wordKey } from './words';

// These codes are likelier to be a word or a unit.
const CODES = new Set(Intl.supportedValuesOf('currency').filter((code) => !/^(KGS|ALL|TOP)$/.test(code)));
const SIGN = /(?:\b[A-Z]{1,2})?(?!¢)\p{Sc}|元|円|\bS\/(?![a-zA-Z])|\b(?:zł|Kč|kr|Ft|Rs|Rp)(?!\p{L})/u;

export const CURRENCY_WORDS = vocabulary([
  ['EUR', 'eur, euro, euros'],
  ['USD', 'usd'],
  ['GBP', 'gbp, pounds, sterling'],
  ['CNY', 'rmb, cny, yuan, 人民币'],
  ['BRL', 'brl, reais'],
  ['PEN', 'soles'],
  ['CHF', 'chf'],
  ['CZK', 'czk, kč'],
  ['PLN', 'pln'],
  ['MXN', 'mxn'],
  ['AUD', 'aud'],
  ['NOK', 'nok'],
  ['SEK', 'sek'],
  ['DKK', 'dkk'],
  ['INR', 'inr, rupees'],
  ['$', 'dollar, dollars, dólar, dólares, pesos'],
]);

/** ISO 4217's numbers, which card statements use. */
const NUMBERED = new Map(
  `032 ARS, 036 AUD, 068 BOB, 124 CAD, 152 CLP, 156 CNY, 170 COP, 188 CRC, 192 CUP, 203 CZK, 208 DKK, 214 DOP, 320 GTQ,
  340 HNL, 344 HKD, 348 HUF, 352 ISK, 356 INR, 360 IDR, 376 ILS, 392 JPY, 404 KES, 410 KRW, 446 MOP, 458 MYR, 484 MXN,
  504 MAD, 554 NZD, 558 NIO, 566 NGN, 578 NOK, 586 PKR, 590 PAB, 600 PYG, 604 PEN, 608 PHP, 643 RUB, 682 SAR, 702 SGD,
  704 VND, 710 ZAR, 752 SEK, 756 CHF, 764 THB, 784 AED, 788 TND, 818 EGP, 826 GBP, 840 USD, 858 UYU, 901 TWD, 928 VES,
  941 RSD, 943 MZN, 946 RON, 949 TRY, 950 XAF, 952 XOF, 973 AOA, 975 BGN, 978 EUR, 980 UAH, 985 PLN, 986 BRL`
    .split(/,\s+/)
    .map((pair) => [Number(pair.slice(0, 3)), pair.slice(4)]),
);

/** The code or the sign that a header, or the text around a number, has. */
export function currencyIn(text: string): string | undefined {
  const words = text.match(/\p{L}+/gu) ?? [];
  const code = words.find((word) => CODES.has(word));
  const named = words.map((word) => CURRENCY_WORDS.get(wordKey(word))).find(Boolean);
  return code ?? named ?? SIGN.exec(text.normalize('NFKC'))?.[0];
}

/** What a cell in a column of currencies says. */
export function currencyNamed(text: string): string {
  return NUMBERED.get(Number(text)) ?? currencyIn(text) ?? text.toUpperCase();
}

/** Whether a code or a sign can stand for a currency. `$` can for many. */
export function canMeanCurrency(named: string, currency: string): boolean {
  const signs: Record<string, string[]> = {
    元: ['CNY', 'TWD'],
    円: ['JPY'],
    US$: ['USD'],
    'S/': ['PEN'],
    Rs: ['INR', 'PKR', 'LKR', 'NPR'],
  };
  if (named === currency || signs[named]?.includes(currency)) return true;
  if (CODES.has(named) || !CODES.has(currency)) return false;
  return (['symbol', 'narrowSymbol'] as const).some((currencyDisplay) =>
    new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay })
      .formatToParts(1)
      .some(({ type, value }) => type === 'currency' && value === named),
  );
}

/** Currencies in which a litre of any fuel costs from a quarter to three and a half. */
const FAMILIAR = ['USD', 'EUR', 'GBP', 'CHF', 'CAD', 'AUD', 'NZD'];

/** Whether a litre may cost this much. Nothing, in a currency of which we cannot say. */
export function isLitrePrice(price: number, currency: string): boolean | undefined {
  return FAMILIAR.includes(currency) ? price >= 0.25 && price <= 3.5 : undefined;
}
