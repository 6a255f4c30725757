import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '@/domain/fuel/statistics';
import { isMadeOutTo, spread } from '@/domain/invoices/invoice';
import { fuelOfLine } from '@/domain/invoices/products';
import { readInvoices } from '@/domain/invoices/read-invoices';
import { checkDigitOf } from '@/domain/invoices/sri';
import { accessKey, authorised, fatturaPa, sriInvoice } from '@tests/support/invoices';

const escaped = (xml: string) => xml.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const soap = (answers: string) =>
  `<soap:Envelope xmlns:soap="urn:s"><soap:Body><ns2:autorizacionComprobanteResponse xmlns:ns2="urn:a"><RespuestaAutorizacionComprobante><autorizaciones>${answers}</autorizaciones></RespuestaAutorizacionComprobante></ns2:autorizacionComprobanteResponse></soap:Body></soap:Envelope>`;
const linesOf = (xml: string) => readInvoices(xml).invoices.flatMap(({ lines }) => lines);

describe('an invoice of the SRI', () => {
  const bare = sriInvoice();
  const asText = `<autorizacion><estado>AUTORIZADO</estado><comprobante> ${escaped(bare)}</comprobante></autorizacion>`;

  test.each([
    ['bare', bare],
    ['as CDATA', authorised(bare)],
    ['as escaped text', asText],
    ['under Authorization', authorised(bare).replaceAll('autorizacion>', 'Authorization>')],
    ['in a SOAP answer', soap(asText)],
    ['after an attempt that was refused', soap(authorised(bare, 'NO AUTORIZADO') + authorised(bare))],
  ])('reads the same %s', (_wrapping, xml) => {
    const fuel = { type: 'regular', amount: 4.166667, unit: 'gal' };
    const line = { day: '2025-03-14', description: 'EXTRA', plate: 'PBA0123', fuel };
    expect(readInvoices(xml)).toEqual({
      problems: [],
      invoices: [
        {
          format: 'sri',
          key: accessKey(),
          number: '001-002-000000107',
          seller: { name: 'Estación Peña', taxId: '1790000001001', address: 'Av. de los Volcanes 100' },
          buyerTaxIds: ['0990000002001'],
          currency: 'USD',
          lines: [{ ...line, total: 1000, tax: 107, billed: 1000 }],
          warnings: [],
        },
      ],
    });
  });

  test('a credit note is negative, and has its plate among the added fields', () => {
    expect(linesOf(sriInvoice({ isCredit: true, plate: 'pba-0123' }))).toMatchObject([
      { total: -1000, billed: -1000, tax: -107, plate: 'PBA0123', fuel: { amount: -4.166667 } },
    ]);
  });

  test('ZZZ9999 is no vehicle', () => {
    expect(linesOf(sriInvoice({ plate: 'ZZZ9999' }))).toMatchObject([{ plate: undefined }]);
  });

  test('what it asks for beyond its lines is billed, with a warning', () => {
    const [invoice] = readInvoices(sriInvoice({ lines: [{}, {}], asked: 21 })).invoices;
    expect(invoice?.lines.map(({ total, billed }) => [total, billed])).toEqual(Array(2).fill([1000, 1050]));
    expect(invoice?.warnings).toEqual([{ code: 'invoiceTotalDiffers', params: { lines: 20, total: 21 } }]);
  });

  test.each([
    ['41261533', 6],
    ['14', 0],
    ['06', 1],
  ])('the check digit of %s is %i', (digits, check) => {
    expect(checkDigitOf(digits)).toBe(check);
  });

  const key = accessKey();
  test.each([
    ['wrongCheckDigit', bare.replace(key, key.slice(0, -1) + ((Number(key.at(-1)) + 1) % 10))],
    ['invoiceNotAuthorised', authorised(bare, 'NO AUTORIZADO')],
    ['invoiceBadValue', bare.replace('14/03/2025', '31/02/2025')],
    ['invoiceBadValue', bare.replace('<valor>1.07', '<valor>1,07')],
    ['invoiceLacks', bare.replace(/<detalles>[^]*<\/detalles>/, '')],
    ['notAnInvoice', '<comprobanteRetencion><infoTributaria/></comprobanteRetencion>'],
    ['notAnInvoice', '<!DOCTYPE html><html><body>Session expired</body></html>'],
    ['notAnInvoice', '<a>'.repeat(100_000)],
    ['xmlHasDoctype', `<!DOCTYPE factura [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><factura>&b;</factura>`],
    ['xmlHasDoctype', authorised(`<!DOCTYPE factura [<!ENTITY a "a">]><factura>&a;</factura>`)],
  ])('is refused as %s', (code, xml) => {
    expect(readInvoices(xml)).toMatchObject({ invoices: [], problems: [{ code }] });
  });

  test('is refused wherever it is cut off', () => {
    const whole = authorised(bare);
    for (let length = 1; length < whole.length; length += 7)
      expect(readInvoices(whole.slice(0, length))).toEqual({
        invoices: [],
        problems: [{ code: 'brokenXml' }],
      });
  });
});

test.each([
  ['EXTRA', undefined, 'regular'],
  ['SÚPER PREMIUM 95', undefined, 'premium'],
  ['EXTRA', 'ecopais', 'ecopais'],
  ['GASOLINA EXTRA CON ETANOL', undefined, 'ecopais'],
  ['DIESEL PREMIUM', undefined, 'diesel'],
  ['DIESEL 2', 'regular', 'diesel'],
  ['P-01', 'premium', 'premium'],
  ['Super senza piombo', undefined, 'regular'],
  ['AdBlue', undefined, 'adblue'],
  ['CHICLE EXTRA MENTA', undefined, 'none'],
  ['ACEITE DIESEL 15W40', undefined, 'none'],
  ['LAVADO EXPRESS', 'regular', 'none'],
] as const)('“%s” with the code of %s sells %s', (description, coded, type) => {
  expect(fuelOfLine(description, coded) ?? { type: 'none' }).toEqual({ type });
});

describe('a FatturaPA', () => {
  const fill = { code: '27101943', litres: 7, net: 10.025, plate: 'AB123CD' };
  const month = [
    { description: 'Rifornimenti di marzo', net: 0 },
    ...['03', '10', '17'].map((day) => ({ ...fill, day: `2025-03-${day}` })),
    { description: 'Bollo', net: 2, rate: 0 },
  ];
  const summaries = [
    [22, 30.08, 6.62],
    [0, 2, 0],
  ];

  test('has lines that add up to its summaries', () => {
    const lines = linesOf(fatturaPa(month, summaries));
    expect(lines.map(({ day, total, tax }) => [day, total, tax])).toEqual([
      ['2025-03-03', 1224, 221],
      ['2025-03-10', 1224, 221],
      ['2025-03-17', 1222, 220],
      ['2025-03-31', 200, 0],
    ]);
    expect(lines[0]).toMatchObject({ plate: 'AB123CD', fuel: { type: 'diesel', amount: 7, unit: 'l' } });
    expect(lines[3]?.fuel).toBeUndefined();
    expect(sum(lines.map(({ billed }) => billed))).toBe(3870);
  });

  test.each([1, -1])('as a credit note is negative, written with the sign %i', (sign) => {
    const xml = fatturaPa([{ ...fill, net: 10 * sign }], [[22, 10 * sign, 2.2 * sign]], 'TD04');
    expect(linesOf(xml)).toMatchObject([{ total: -1220, billed: -1220, tax: -220, fuel: { amount: -7 } }]);
  });

  test('keeps the good invoices of a lot', () => {
    const xml = fatturaPa(month, summaries).replace(
      '</p:FatturaElettronica>',
      '<FatturaElettronicaBody/></p:FatturaElettronica>',
    );
    expect(readInvoices(xml)).toMatchObject({
      invoices: [{ number: '412/C' }],
      problems: [{ code: 'invoiceLacks' }],
    });
  });
});

test('cents that are spread add up, and none moves by a cent more than it must', () => {
  const shares = fc.array(
    fc.integer({ min: -1e7, max: 1e8 }).map((value) => value / 1000),
    { minLength: 1 },
  );
  fc.assert(
    fc.property(shares, fc.integer({ min: -100, max: 100 }), (exact, off) => {
      const target = Math.round(sum(exact)) + off;
      const cents = spread(target, exact);
      expect(sum(cents) + 0).toBe(target + 0);
      cents.forEach((cent, at) =>
        expect(Math.abs(cent - (exact[at] ?? 0))).toBeLessThan(Math.abs(off) + 1.5),
      );
    }),
    { seed: 1 },
  );
});

test.each([
  ['IT 09876543210', '09876543210', true],
  ['1712345678001', '1712345678', true],
  ['0990000002001', '9999999999999', false],
])('a business with the tax id %s and the buyer %s', (taxId, buyer, isSame) => {
  expect(isMadeOutTo({ buyerTaxIds: [buyer] }, taxId)).toBe(isSame);
});
