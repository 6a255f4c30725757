import { describe, expect, it } from 'vitest';
import { checkDigitOf } from '@/domain/invoices/sri';
import { isSameNumber, readDocumentNumber } from '@/domain/matching/document-number';
import { chooseReceipt } from '@/domain/reading/receipt';
import { numberOfCode } from '@/domain/reading/receipt-number';

const HINT = { unit: 'l', lastPrice: null, product: null, currencyDecimals: 2, today: '2026-03-05' };

/** Rows are parted by a bar. Each character is a hundredth of the photo wide and high. */
function choose(text, hint = {}, chance = 1) {
  const rows = text.split(' | ').map((row, y) =>
    [...row].map((letter, x) => ({
      text: letter,
      chance,
      box: { left: x / 100, top: y / 100, width: 0.01, height: 0.01 },
    })),
  );
  return chooseReceipt(rows, { ...HINT, ...hint }).reading;
}

function figures(text, hint) {
  const { fuelAmount, fuelCost, totalExpense, tax } = choose(text, hint);
  return [fuelAmount, fuelCost, totalExpense, tax].map((figure) => figure?.value ?? null);
}

const GALLONS = { unit: 'gal' };
const NONE = [null, null, null, null];

/** Amount, price, total and tax. */
const RECEIPTS = [
  [
    'a litre sign read as a 1',
    'Diesel  61,31 EUR | Zp 02  41,261  1,486 EUR/1 | Summe  61,31 | MwSt 19%  9,79',
    [41.26, 1.486, 61.31, 9.79],
  ],
  [
    'the price before the amount',
    'Producto  Precio  Litros  Importe | Gasoleo A  1,659  35,97  59,67 | Total  59,67',
    [35.97, 1.659, 59.67, null],
  ],
  [
    'a price over the amount',
    'Magna | Litros  12.500 | Precio  23.49 | Total  $293.63',
    [12.5, 23.49, 293.63, null],
  ],
  [
    'a discount',
    'Diesel  60,00 | 40,00 l  1,500 EUR/l | Rabatt  -1,20 | Summe  58,80 | MwSt 19%  9,39',
    [40, 1.5, 58.8, 9.39],
  ],
  [
    'a discount by the litre',
    'Gasoleo  40,00 l  1,500  60,00 | Dto. 40,00 l x 0,050  -2,00 | Total  58,00',
    [40, 1.5, 58, null],
  ],
  [
    'a saving that is already in the price',
    'Unleaded  10.250G | Price/gal  $3.199 | Fuel total  $32.79 | Credit  $32.79 | Your savings  $1.03',
    [10.25, 3.199, 32.79, null],
    GALLONS,
  ],
  [
    'a price before tax',
    'Cant.  P.Unit  Total | Extra  10.0000  2.156522  21.57 | Subtotal 15%  21.57 | IVA 15%  3.24 | Total  24.81 | Total sin subsidio  29.90',
    [10, 2.48, 24.81, 3.24],
    GALLONS,
  ],
  [
    'a price before tax, and no subtotal',
    'Diesel | Galones  12.346 | Precio  1.5626 | IVA 15%  2.89 | Total  22.19',
    [12.346, 1.797, 22.19, 2.89],
    GALLONS,
  ],
  [
    'a price before tax, rounded to cents',
    'Cant.  P.Unit  Total | Extra  18.145  2.16  39.13 | Subtotal  39.13 | IVA 15%  5.87 | Total  45.00',
    [18.145, 2.48, 45, 5.87],
    GALLONS,
  ],
  [
    'a price with tax above a subtotal without',
    'Extra | Galones  8.065 | Precio  2.480 | Subtotal  17.39 | IVA 15%  2.61 | Total  20.00',
    [8.065, 2.48, 20, 2.61],
    GALLONS,
  ],
  [
    'a price with tax in a line without',
    'Cant.  Precio  Valor | Super  5.000  3.450  15.00 | Subtotal  15.00 | IVA 15%  2.25 | Total  17.25',
    [5, 3.45, 17.25, 2.25],
    GALLONS,
  ],
  [
    'shop goods before tax',
    'Cant.  P.Unit  Total | Diesel  20.000  1.5000  30.00 | Aceite 15W40  2.00  5.00  10.00 | Subtotal  40.00 | IVA 15%  6.00 | Total  46.00',
    [20, 1.725, 34.5, null],
    GALLONS,
  ],
  [
    'shop goods',
    'Water 1.50 L x 2.00  3.00 | Diesel  45.00 | 30.00 L @ 150.0p | Crisps 2 x 1.20  2.40 | Total  50.40 | VAT 20%  8.40',
    [30, 1.5, 45, null],
  ],
  [
    'shop goods that cost what a tax would',
    'Diesel  50,00 | 31,25 l  1,600 EUR/l | Tabak  10,00 | Summe  60,00 | Bar  60,00',
    [31.25, 1.6, 50, null],
  ],
  [
    'a sales tax on the shop alone',
    'Regular 12.000 gal @ $3.500/gal  42.00 | Soda  2.00 | Subtotal  44.00 | Tax  0.16 | Total  44.16',
    [12, 3.5, 42, null],
    GALLONS,
  ],
  [
    'a discount on the shop',
    'Diesel  45,00 | 30,00 l  1,500 EUR/l | Kaffee  3,00 | Rabatt  -1,00 | Summe  47,00',
    [30, 1.5, 45, null],
  ],
  [
    'cash and change',
    'Benzina | Litri  22,15 | Prezzo  1,806 | Importo  40,00 | Contanti  50,00 | Resto  10,00',
    [22.15, 1.806, 40, null],
  ],
  [
    'cash handed over a little above the total',
    'Diesel  36,07 | 33,43 l  1,079 EUR/l | Total  36,07 | Cash  40,00 | Change  3,93',
    [33.43, 1.079, 36.07, null],
  ],
  [
    'a total rounded to five cents',
    'Diesel 30.02 L @ 1.999 $/L  60.01 | Rounding  -0.01 | Total  60.00',
    [30.02, 1.999, 60, null],
  ],
  [
    'Chinese',
    '92号汽油 | 单价：7.89元/升 | 数量：25.35升 | 应收金额：200.00元 | 优惠：10.00元 | 实付金额：190.00元',
    [25.35, 7.89, 190, null],
  ],
  [
    'a currency without cents',
    'Corriente | Volumen  6,410 G | Precio  $ 15.600 | Total  $ 99.996',
    [6.41, 15600, 99996, null],
    { unit: 'gal', currencyDecimals: 0 },
  ],
  [
    'thousands parted by a space',
    'Natural 95 | 42,10 l x 36,90 Kc/l  1 553,49 | Celkem  1 553,49',
    [42.1, 36.9, 1553.49, null],
  ],
  [
    'a language that it does not know',
    'Degalai | 28,40 l  1,549  43,99 | Moketi  43,99',
    [28.4, 1.549, 43.99, null],
  ],
  [
    'litres for a business that keeps gallons',
    'Diesel 37.85 L @ 2.000 /L  75.70 | Total  75.70',
    [9.999, 7.571, 75.7, null],
    GALLONS,
  ],
  [
    'a charge',
    'Energy  41.250 kWh | Price  0.49/kWh | Total  20.21',
    [41.25, 0.49, 20.21, null],
    { unit: 'kWh', product: 'electric' },
  ],
  [
    'figures padded with zeros',
    'Product: Petrol | Rate(Rs/L): 102.63 | Volume(L): 00009.74 | Amount(Rs): 01000.00',
    [9.74, 102.63, 1000, null],
  ],
  [
    'a tax on only part of the price',
    'Cantidad  Precio  Importe | Magna  21.286  23.49  500.00 | Subtotal  432.65 | IVA  67.35 | Total  500.00',
    [21.286, 23.49, 500, null],
  ],
  [
    'an item code and taxes by law',
    'Qtd Un Vl Unit Vl Total | 001 320102 Gasolina comum | 20,450 LT X 5,79  118,41 | Valor total R$  118,41 | Cartao  118,41 | Tributos  31,20',
    [20.45, 5.79, 118.41, null],
  ],
  [
    'only a sign between amount and price',
    'Olej napedowy | 35,12*6,49  227,93A | Sprzedaz opodatkowana A  227,93 | PTU A 23,00%  42,62 | Suma PTU  42,62 | Suma PLN  227,93',
    [35.12, 6.49, 227.93, 42.62],
  ],
  [
    'the tax above the total',
    '25,310 LT X 41,55 | Motorin  %20  *1.051,63 | Topkdv  *175,27 | Toplam  *1.051,63',
    [25.31, 41.55, 1051.63, null],
  ],
  [
    'a header and the figures beneath',
    'Pump  Gallons  Price | 12  14.237  $ 3.099 | Product  Amount | Regular  $ 44.12 | Total sale  $ 44.12',
    [14.237, 3.099, 44.12, null],
    GALLONS,
  ],
  [
    'two taxes inside the price',
    'Regular | Litres:  41.322 | Price/L: $1.452 | Fuel sales  $60.00 | GST included  $2.86 | Total owed  $60.00',
    [41.322, 1.452, 60, null],
  ],
  [
    'a table of net and gross',
    'Euro 95 | (Pomp 3; 38,52 L * 1,989/L)  76,62 | Totaal  76,62 | BTW 21,00%  13,30  Netto  63,32',
    [38.52, 1.989, 76.62, 13.3],
  ],
  [
    'a price in yen',
    'レギュラー | 30.00L | @165  ¥4,950 | 合計  ¥4,950 | (内消費税10%  ¥450)',
    [30, 165, 4950, 450],
    { currencyDecimals: 0 },
  ],
  ['a whole number of litres', 'Diesel | 20 L x 1.65  33.00 | Total  33.00', [20, 1.65, 33, null]],
  [
    'the total far above the line',
    'Total  54,20 EUR | Carte | Debit | Ticket client | A conserver | Gazole | Volume  31,35 L | Prix  1,729 EUR/L',
    [31.35, 1.729, 54.2, null],
  ],
  [
    'a deposit and a wash',
    'Super E10  71,96 A | 40,00 l  1,799 EUR/l | Cola  2,49 A | Pfand  0,25 A | Waesche  12,00 A | Gesamt  86,70 | Typ Netto Mwst Brutto | A 19%  72,86  13,84  86,70',
    [40, 1.799, 71.96, null],
  ],
  [
    'the number of items',
    'Diesel  30.00 | 20.00 L @ 1.500 | Total 1 item  30.00 | Net  25.00 | VAT total  5.00',
    [20, 1.5, 30, 5],
  ],
  [
    'a price with and without its discount',
    'Gasoleo simples | 30,00 L x 1,700  51,00 | Desconto 0,060/L  1,80 | Total  49,20 | IVA 23%  9,20',
    [30, 1.7, 49.2, 9.2],
  ],
  [
    'two discounts',
    'Diesel  60,00 | 40,00 l  1,500 EUR/l | Rabatt  -1,20 | Coupon  -2,00 | Summe  56,80',
    [40, 1.5, 56.8, null],
  ],
  [
    'a discount before tax',
    'Cant  P.Unit  Total | Diesel  20.000  1.5000  30.00 | Descuento  2.00 | Subtotal  28.00 | IVA 15%  4.20 | Total  32.20',
    [20, 1.725, 32.2, 4.2],
    GALLONS,
  ],
  [
    'a price whose mark was lost',
    'Diesel  36,07 | 33,43 l  1 079 EUR/l | Total  36,07',
    [33.43, 1.079, 36.07, null],
  ],
  [
    'a total whose mark was lost',
    'Diesel  36 07 | 33,43 l  1,079 EUR/l | Total  36,07',
    [33.43, 1.079, 36.07, null],
  ],
  [
    'a litre sign after a space',
    'Zp 3  8,43 1  1,879 EUR/1  15,84 | Summe  15,84',
    [8.43, 1.879, 15.84, null],
  ],
  [
    'litres that only a misread sign tells',
    'Diesel  75,70 | 37,85 1  2,000 EUR/1 | Summe  75,70',
    [9.999, 7.571, 75.7, null],
    GALLONS,
  ],
  [
    'the total under its caption',
    'Montant reel | 54,20 EUR | Ticket 4471 | Pompe  = 2 | Carburant  = SP95 | Quantite  = 31,35 L | Prix unit.  = 1,729 EUR | TVA 20,00%  = 9,03 EUR',
    [31.35, 1.729, 54.2, 9.03],
  ],
  [
    'no unit, and the price of the other one',
    'Diesel  37.85 x 1.050  39.74 | Total  39.74',
    [null, null, 39.74, null],
    { unit: 'gal', lastPrice: 3.9 },
  ],
  ['no price', 'Gasolio | Litri  28,74 | Importo  50,00 | Bancomat  50,00', NONE],
  ['no fuel', 'Bananas 1.250 kg x 1.99  2.49 | Milk 2 x 1.10  2.20 | Total  4.69', NONE],
  [
    'a tax that was not read',
    'Extra 10.000 gal  2.1565  21.57 | Subtotal  21.57 | ### | Total  24.81',
    [10, null, null, null],
    GALLONS,
  ],
  [
    'a discount that was not read',
    'Diesel  60,00 | 40,00 l  1,500 EUR/l | ### | Summe  58,80 | Karte  58,80',
    [40, null, null, null],
  ],
  [
    'nothing to tell the amount from the price',
    'Gasolina  8.20  7.50  61.50 | Total  61.50',
    [null, null, 61.5, null],
  ],
  [
    'the last price to tell them',
    'Gasolina  18.20  7.50  136.50 | Total  136.50',
    [18.2, 7.5, 136.5, null],
    { lastPrice: 7.4 },
  ],
];

describe('the figures of a receipt', () => {
  it.each(RECEIPTS.map(([name, text, expected, hint = {}]) => [name, text, expected, hint]))(
    'with %s',
    (_, text, expected, hint) => {
      expect(figures(text, hint)).toEqual(expected);
    },
  );

  it('are never off by 2% because one digit was misread', { timeout: 120_000 }, () => {
    const wrong = [];
    for (const [, text, [amount, , total], hint] of RECEIPTS)
      for (const { index } of text.matchAll(/\d/g))
        for (const shift of [1, 5]) {
          const misread = text.slice(0, index) + ((Number(text[index]) + shift) % 10) + text.slice(index + 1);
          const [readAmount, , readTotal] = figures(misread, hint);
          const isOff = (read, truth) => read !== null && truth !== null && Math.abs(read / truth - 1) > 0.02;
          if (isOff(readAmount, amount) || isOff(readTotal, total))
            wrong.push(`${misread} gives ${readAmount}, ${readTotal}`);
        }
    expect(wrong).toEqual([]);
  });

  it('are those of the product that is logged', () => {
    const text =
      'Diesel  90,00 | 60,00 l  1,500 EUR/l | AdBlue  12,10 | 11,00 l  1,100 EUR/l | Summe  102,10';
    expect(figures(text, { product: 'diesel' })).toEqual([60, 1.5, 90, null]);
    expect(figures(text, { product: 'adblue' })).toEqual([11, 1.1, 12.1, null]);
    expect(figures(text.replace('60,00', '68,00'), { product: 'diesel' })).toEqual(NONE);
    expect(figures(text.replace('AdBlue', 'Diesel'), { product: 'diesel' })).toEqual(NONE);
    expect(choose(text, { product: 'diesel' }).otherTotals).toEqual([102.1]);
  });

  it('say where they are', () => {
    const { box } = choose('Diesel | 30.00 L @ 1.500 | Total  45.00').totalExpense;
    expect([box.left, box.top, box.width].map((share) => Math.round(share * 100))).toEqual([7, 2, 5]);
  });
});

describe('the number of a receipt', () => {
  const body = '050320260117900123440012001002000000107123456781';
  const key = body + checkDigitOf(body);
  const numberOf = (text, chance = 1) => choose(text, {}, chance).receiptNumber?.value ?? null;

  it('is the one in an access key, as bills are matched on it', () => {
    expect(numberOfCode(key)).toBe('001-002-000000107');
    expect(isSameNumber(readDocumentNumber(numberOfCode(key)), readDocumentNumber('001-002-107'))).toBe(true);
    expect(
      numberOf(`Clave de acceso: | ${key.slice(0, 20)} | ${key.slice(20, 40)} | ${key.slice(40)}`, 0.5),
    ).toBe('001-002-000000107');
  });

  it('is not taken from a key with a wrong digit, or from another barcode', () => {
    expect(numberOfCode(key.replace('107', '108'))).toBeNull();
    expect(numberOfCode('7861234567890')).toBeNull();
  });

  it.each([
    ['Ticket 5521 | FACTURA No. 001-002-000000107', '001-002-000000107'],
    ['Factura simplificadaT-8403', 'T-8403'],
    ['Beleg-Nr. 1234/016/00001 05.03.26', '1234/016/00001'],
    ['流水号：883306', '883306'],
    ['Receipt 05/03/2026', null],
    ['Tel 0991234567 | RUC 1790012344001', null],
  ])('in "%s" is %s', (text, number) => expect(numberOf(text)).toBe(number));

  it('is left out when it is faint', () => expect(numberOf('Invoice 48213', 0.5)).toBeNull());
});

describe('the date of a receipt', () => {
  it.each([
    ['05/03/2026 14:10', '2026-03-05'],
    ['03/05/2026', '2026-03-05'],
    ['2026年3月4日', '2026-03-04'],

    ['21.08.20 15:22', '2020-08-21'],
    ['4 mar 2026', '2026-03-04'],
    ['Feb 27, 2026', '2026-02-27'],
    ['06/07/2025', null],
    ['Fecha 06/07/2025', '2025-07-06'],
    ['Date 06/07/2025 | Gallons 9.120', '2025-06-07'],
    ['Valido hasta 01/03/2026', null],
    ['30.02.2026', null],
    ['2027-01-01', null],
  ])('in "%s" is %s', (text, date) => expect(choose(text).date?.value ?? null).toBe(date));
});
