import type { FuelFamily, FuelUnit } from '@/domain/fuel/fuel-types';

/*
 * What receipts call things, in lower case and without accents. The recogniser drops spaces, so few of these ask for the
 * edge of a word. In a language that is not here, the arithmetic and the units are often enough.
 */

export const WORDS = {
  total:
    /t[o0]ta[l1i]|gesamt|summe|betrag|importo|importe|amount|montant|pagar|payer|pagato|totaal|suma\b|razem|celkem|toplam|tutar|yhteensa|betala|osszesen|ukupno|sale\b|合计|总计|实付|实收|应付|应收|金额|合計/,
  /** Of a figure that tax or a discount may yet change. */
  subtotal:
    /su[b8].{0,2}t[o0]t|zwischen|sous.?total|imponib|\bbase|\bnett?o?\b|\bht\b|sin i[vm]|excl|小计|不含税/,
  payment:
    /cash|card|visa|debit|credit|efectivo|tarjeta|contant|carta|carte|bancomat|elettronico|karte|\bbar\b|especes|dinheiro|cartao|现金|支付|微信/,
  tax: /\b[i1l]\.?[vu]\.?a(?![a-z])|\bvat|\btax|mwst|\bust\b|\btva|\bbtw|[ghp]st(?![a-z])|moms|\bmva|\bigv|\bkdv|\bdph|\bptu|\balv|impuesto|imposta|steuer|税/,
  taxIncluded: /incl|ttc|con i|含税|价税/,
  discount:
    /rabat|d[ei]sc[ou]|\bdesc\b|\bdcto|\bdto|dscto|sconto|remise|korting|nachlass|coupon|voucher|saving|reward|indirim|sleva|优惠|折扣|立减|値引/,
  /** Rows whose figures were not charged: what the fuel would cost without its subsidy, change and points. */
  aside:
    /subs[i1l]d|ahorro|\bchange|cambio|vuelto|\bresto|ruckgeld|points|puntos|punti|punkte|balance\b(?! due)|saldo|找零|积分|余额/,
  amount:
    /cant|quant|q\.?ta|qty|qte|qtd|menge|volum|\bvol\b|lit(?:er|re|ri|ro)|\blts?\b|gal+on|\bgals?\b|\bgls\b|energ|ilosc|miktar|数量|油量|升数|电量/,
  price:
    /pr[ei1l]c[ei]|prezzo|preis|prix|prijs|pris\b|preco|cena|fiyat|unit|\bp\.? ?u\b|\bpvp|\bppg|\brate|tarif|单价|油价|単価/,
  shopGoods:
    /aceite|lubri|ad+itiv|filt(?:er|r[oi])|\boil|\bolio|huile|motorol|\d+w-?\d\d|wash|lavad|lavag|water|agua|acqua|wasser|机油/,
} as const;

/** AdBlue comes first, since it is also sold as "diesel exhaust fluid". */
const FUELS: readonly (readonly [FuelFamily | null, RegExp])[] = [
  ['adblue', /ad.?b[l1i]ue|\bdef\b|exhaust|urea|arla ?32|尿素/],
  [
    'diesel',
    /d[i1l]ese[l1i]|gaso[l1]io|gaso[il]e?[lo]|gazole|\bdsl|\bderv|\bhvo|\bacpm|motorin|nafta|napedowy|\bb7\b|柴油|軽油/,
  ],
  ['lpg', /\b(?:lpg|gpl|glp)|autogas|液化/],
  ['cng', /\b(?:cng|gnc|gnv)|metano|erdgas|天然气/],
  [
    'petrol',
    /gaso[l1]in|ben[zs][iy]n|petrol\b|unl(?:ead|d|\b)|super(?!m)|eco ?pa[i1l]s|\bextra|magna|premium|regular|plomo?b?|piombo|\bsp ?9[58]|euro ?9[58]|\be(?:5|10|85)\b|etanol|essence|corriente|汽油|9[258][#号]/,
  ],
  [null, /\bfuel|combusti|carbura|kraftstoff|v-?power|ultimate|油品/],
];

/** Whether a row names a fuel, and of which family if it says. */
export function fuelNamedIn(text: string): { family: FuelFamily | null } | undefined {
  const named = WORDS.shopGoods.test(text) ? undefined : FUELS.find(([, words]) => words.test(text));
  return named && { family: named[0] };
}

const UNITS: readonly (readonly [FuelUnit, string])[] = [
  ['l', 'lit(?:er|re|ri|ro)[sn]?|ltrs?|lts?|l|升'],
  ['gal', 'gal+on(?:e?s)?|gals?|gl[ns]?|g'],
  ['kWh', 'kwh|度'],
  ['kg', 'kgs?|公斤'],
];

/** Finds the unit that stands where `UNIT` does in a pattern. */
export function unitFinder(pattern: string): (text: string) => FuelUnit | undefined {
  const patterns = UNITS.map(
    ([unit, words]) => [unit, new RegExp(pattern.replace('UNIT', `(?:${words})`))] as const,
  );
  return (text) => patterns.find(([, words]) => words.test(text))?.[0];
}
