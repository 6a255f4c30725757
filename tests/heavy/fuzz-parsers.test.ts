import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isCalendarDate } from '@/domain/calendar';
import { writeNumber } from '@/domain/typed-number';
import { unguardedText } from '@/schema/sheet-columns';
import { writeCsv } from '@server/platform/sheets/sheet-file';
import { writeXlsx } from '@server/platform/sheets/write-xlsx';
import { startCappedParsers } from '@tests/support/fuzz/capped';
import { damaged, damages, fuzz, GAPS } from '@tests/support/fuzz/damage';
import { accessKey, authorised, fatturaPa, sriInvoice } from '@tests/support/invoices';

const parse = await startCappedParsers();

const HINT = { unit: 'l', lastPrice: 1.5, product: null, currencyDecimals: 2, today: '2026-03-05' } as const;
const language = fc.constantFrom('es', 'en', 'it', 'zh');

/** Every number anywhere in a result. */
const numbersIn = (value: unknown): number[] =>
  typeof value === 'number'
    ? [value]
    : value && typeof value === 'object'
      ? Object.values(value).flatMap(numbersIn)
      : [];
const expectFinite = (result: unknown) =>
  expect(numbersIn(result).filter((number) => !Number.isFinite(number))).toEqual([]);

describe('input whose cost once grew faster than its size:', () => {
  test('a long header before many invoices', async () => {
    const one = fatturaPa([{ litres: 40, net: 60 }], [[22, 60, 13.2]]);
    const many = one
      .replace('Carburanti', 'x'.repeat(100_000))
      .replace('<Sede>', `${'<a/>'.repeat(100_000)}<Sede>`)
      .replace(/<FatturaElettronicaBody>[^]*Body>/, (body) => body.repeat(500));
    const { invoices } = await parse('readInvoices', many);
    expect(invoices).toHaveLength(500);
    expect(new Set(invoices.map(({ seller }) => seller)).size).toBe(1);
    expect(invoices[0].seller.name).toHaveLength(1000);
  });

  test('a cell of piled accents', async () => {
    const cells = await parse('readCells', Buffer.from(`Plate,a${'\u0301\u0323'.repeat(10_000)}b`));
    expect(cells).toEqual([['Plate', `a${'\u0301\u0323'.repeat(15)}b`]]);
  });

  test('piled accents, typed as a number, a time, a plate or a card', async () => {
    const text = `1${'\u0301\u0323'.repeat(250_000)}`;
    expect(await parse('readNumber', text, { language: 'en', decimals: 2 })).toBeUndefined();
    expect(await parse('readTimeOfDay', text)).toBeUndefined();
    for (const format of ['plate', 'cardNumber'] as const)
      expect(await parse('checkText', text, format)).toEqual(['too_big']);
  });

  test('a receipt of thousands of tax rates', async () => {
    const rates = Array.from({ length: 5000 }, (_, at) => `${10 + (at % 9)}.${at % 997}%`);
    const figures = Array.from({ length: 60 }, (_, at) => `3.${at + 10}  7.${at + 10}  ${at}.11`);
    const text = ['Diesel  40,00 l  1,500  60,00', 'Total  60,00', ...rates, ...figures].join('\n');
    expect((await parse('readReceipt', text, HINT)).totalExpense?.value).toBe(60);
  });

  test('a receipt on which everything multiplies out', async () => {
    const text = `Diesel  40,00 l  1,500  60,00\n${`${'2.00  2.00  4.00  '.repeat(16)}\n`.repeat(4)}`;
    expect((await parse('readReceipt', text, HINT)).fuelAmount).toBeNull();
  });
});

describe('a damaged', () => {
  const cell = fc.constantFrom(
    ...[
      '1.234,56',
      '(1,234.50) EUR',
      '$ 2.48 / gal',
      "12'345",
      '14/03/2025 08:15 pm',
      '2025年3月14日 下午3:05',
    ],
    ...['Precio unitario (USD/gal)', 'Odometer km', '加油量（升）', accessKey()],
  );

  test('number, date or header is read as finite values or as nothing', () =>
    fuzz(
      100,
      fc.asyncProperty(
        cell,
        damages(300_000),
        language,
        fc.nat(3),
        async (good, damage, language, decimals) => {
          const text = damaged(good, /([\s.,/:])/, damage);
          expectFinite(await parse('readNumber', text, { language, decimals, last: 1200 }));
          for (const name of ['readWrittenNumber', 'readWrittenDate', 'readTimeOfDay', 'readHeader'] as const)
            expectFinite(await parse(name, text));
          await parse('numberOfCode', text);
          // The recogniser gives a line no more characters than this.
          await parse('kindOfLine', text.slice(0, 160));
        },
      ),
    ));

  const INVOICES = [
    sriInvoice({ lines: [{}, { code: '77', description: 'Aceite' }] }),
    authorised(sriInvoice({ isCredit: true })),
    fatturaPa(
      [{ code: '27101943', litres: 40, net: 60, day: '2025-03-14', plate: 'AB123CD' }, { net: 5 }],
      [[22, 65, 14.3]],
    ),
  ];

  test('invoice is read in whole cents, or is refused by name', () =>
    fuzz(
      150,
      fc.asyncProperty(fc.nat(INVOICES.length - 1), damages(1_000_000), async (which, damage) => {
        const { invoices, problems } = await parse(
          'readInvoices',
          damaged(INVOICES[which], GAPS.xml, damage),
        );
        expect(invoices.length + problems.length).toBeGreaterThan(0);
        expectFinite(invoices);
        for (const { day, total, tax, billed } of invoices.flatMap(({ lines }) => lines))
          expect(isCalendarDate(day) && [total, tax, billed].every(Number.isInteger)).toBe(true);
      }),
    ));

  const RECEIPTS = [
    'Factura 001-002-000000107\nFecha 04/03/2026\nCant  Precio  Total\nExtra  4.167  2.143  8.93\nIVA 12%  1.07\nTotal  10.00',
    'Diesel  60,00\n40,00 l  1,500 EUR/l\nRabatt  -1,20\nWasser  2,00\nSumme  60,80\nMwSt 19%  9,71\n3 Mar 2026 10:15',
    `Unleaded  10.250G\nPrice/gal  $3.199\nFuel total  $32.79\nCredit  $32.79\n${accessKey()}`,
  ];

  test('receipt gives figures that are finite and not negative, or none', () =>
    fuzz(
      100,
      fc.asyncProperty(
        fc.nat(2),
        damages(20_000),
        fc.constantFrom(0, 2, 3),
        async (which, damage, currencyDecimals) => {
          const text = damaged(RECEIPTS[which], GAPS.words, damage);
          const { date, ...figures } = await parse('readReceipt', text, { ...HINT, currencyDecimals });
          expect(numbersIn(figures).filter((number) => !(number >= 0 && number < Infinity))).toEqual([]);
          expect(!date || isCalendarDate(date.value)).toBe(true);
        },
      ),
    ));
});

describe('what is written is read back:', () => {
  test('a number, as a box shows it and as a file has it', () =>
    fuzz(
      100,
      fc.asyncProperty(
        fc.integer(),
        fc.nat(3),
        language,
        fc.boolean(),
        async (digits, decimals, language, grouped) => {
          const value = digits / 10 ** decimals;
          const text = writeNumber(value, language, grouped);
          expect([await parse('readNumber', text, { language, decimals })].flat()).toContain(value);
          const mark = language === 'es' || language === 'it' ? ',' : '.';
          expect((await parse('readWrittenNumber', text))?.[mark]).toBe(value);
        },
      ),
    ));

  const character = fc.oneof(
    fc.constantFrom(...'",;|\t\r\n =+-@&<_\'', '_x000A_'),
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
  );
  // An import drops the spaces around a cell.
  const text = fc.string({ unit: character, maxLength: 8 }).map((start) => `${start}x`.trim());
  const rows = fc.array(fc.tuple(text, text, text), { minLength: 1, maxLength: 5 });
  const HEADERS = ['First', 'Second', 'Third'];
  const sheetOf = (batch: string[][]) => ({
    name: 'Sheet',
    columns: HEADERS.map((header) => ({ header, format: { type: 'text' as const } })),
    batches: [batch],
  });

  test('the texts of a CSV file and of a workbook', () =>
    fuzz(
      40,
      fc.asyncProperty(rows, fc.constantFrom('.', ','), async (batch, decimal) => {
        const csv = await buffer(writeCsv(sheetOf(batch), decimal));
        const cells = await parse('readCells', csv, decimal === ',' ? ';' : ',');
        expect(cells?.map((row) => row.map((cell) => unguardedText(String(cell))))).toEqual([
          HEADERS,
          ...batch,
        ]);
        expect(await parse('readCells', await buffer(writeXlsx([sheetOf(batch)])))).toEqual([
          HEADERS,
          ...batch,
        ]);
      }),
    ));

  const line = fc.record({ net: fc.nat(99_999), vat: fc.nat(9999) });

  test('the cents of an invoice', () =>
    fuzz(
      40,
      fc.asyncProperty(fc.array(line, { minLength: 1 }), fc.nat(999_999), async (sold, asked) => {
        const lines = sold.map(({ net, vat }) => ({ net: net / 100, vat: vat / 100 }));
        const [read] = (await parse('readInvoices', sriInvoice({ lines, asked: asked / 100 }))).invoices;
        expect(read.lines).toMatchObject(sold.map(({ net, vat }) => ({ total: net + vat, tax: vat })));
        expect(read.lines.reduce((sum, { billed }) => sum + billed, 0)).toBe(asked);
      }),
    ));
});
