import { setTimeout as pause } from 'node:timers/promises';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { afterAll, describe, expect, test } from 'vitest';
import { createCompany } from '@tests/support/company';
import { damaged, damages, fuzz, GAPS, HEAP_CAP_MB, TIME_CAP } from '@tests/support/fuzz/damage';
import { sendImport, workbook } from '@tests/support/imports';
import { authorised, fatturaPa, sriInvoice } from '@tests/support/invoices';
import { startServerProcess } from '@tests/support/server-process';

const server = await startServerProcess({ NODE_OPTIONS: `--max-old-space-size=${HEAP_CAP_MB}` });
afterAll(() => server.close());
const company = await createCompany(server.origin);
await company.addVehicle({ plateNumber: 'PBA-123' });

/** Previews a file, which must get a report or a named refusal. */
async function preview(content: string | Uint8Array, resource: string) {
  const answered = new AbortController();
  const hang = pause(TIME_CAP, undefined, answered).then(() => expect.fail('The server did not answer.'));
  const sent = sendImport(company, content, { dryRun: true, createVehicles: true }, resource);
  const { status, body } = await Promise.race([sent, hang]).finally(() => answered.abort());
  expect(status, server.output().slice(-2000)).toBeLessThan(500);
  if (status !== 200) expect(body).toMatchObject({ code: expect.any(String), field: 'file' });
  return body;
}

const TABLES = [
  [
    'fuel-logs',
    'Plate,Date,Time,Odometer (km),Litres,Price,Total cost,Fuel,Full tank,Station,Receipt,Driver,Notes',
    'PBA-123,2025-03-14,08:15,1000,40,1.50,60.00,Diesel,yes,Norte,107,Ana,"Two, ""quoted"""',
    'PBA-123,2025-03-21,09:30,1400,38.5,1.50,57.75,Diesel,no,Sur,108,Ana,',
    'Total,,,,78.5,,117.75,,,,,,',
  ],
  [
    'fuel-logs',
    'Control de combustible;marzo 2025',
    'Placa: PBA-123',
    'Día;Kilometraje;Carga;;',
    ';km;Galones;Precio;Importe',
    '14;1.000;10,5;2,40;25,20',
    '21;1.400;9,5;2,40;22,80',
  ],
  [
    'charges',
    'Transaction Id,Date,Card Number,Plate,Merchant,Product,Litres,Total,Billed,Tax,Currency,Ticket,Odometer (km)',
    'T1,14/03/2025 08:15,7083050012345678,PBA-123,Norte,Diesel,40,60.00,58.20,6.43,USD,107,1000',
    'T2,15/03/2025 10:00,4455,XYZ-999,Sur,Car wash,1,8.00,8.00,0.86,USD,108,',
  ],
  [
    'vehicles',
    'Plate\tBrand\tModel\tYear\tFuel\tTank capacity (l)\tFleet',
    'AAA-111\tToyota\tHilux\t2020\tDiesel\t80\t',
    'BBB-222\tKia\tRio\t2019\tGasolina/GLP\t45\t',
  ],
].map(([resource, ...lines]) => ({ resource, text: lines.join('\n') }));

const day = (value: number) => ({ value, style: 'date' as const });
const PARTS = Object.entries(
  unzipSync(
    workbook({
      March: [
        ['Plate', 'Date', 'Odometer (km)', 'Litres', 'Total cost'],
        ['PBA-123', day(45730), 1000, 40, 60],
        [null, day(45737), 1400, 38.5, 57.75],
      ],
    }),
  ),
).map(([path, bytes]) => ({
  path,
  xml: strFromU8(bytes).replace('</sheetData>', '$&<mergeCells><mergeCell ref="A2:A3"/></mergeCells>'),
}));

function packed(change: (xml: string, path: string) => string = (xml) => xml) {
  return zipSync(Object.fromEntries(PARTS.map(({ path, xml }) => [path, strToU8(change(xml, path))])), {
    level: 1,
  });
}

const INVOICES = [
  authorised(sriInvoice()),
  fatturaPa([{ code: '27101943', litres: 40, net: 60, plate: 'PBA-123' }], [[22, 60, 13.2]]).replace(
    'EUR',
    'USD',
  ),
];

test('the files that are damaged below are good ones', async () => {
  for (const { text, resource } of TABLES)
    expect((await preview(text, resource)).data, text).toMatchObject({
      errors: [],
      refusal: null,
      imported: 2,
    });
  expect((await preview(packed(), 'fuel-logs')).data.imported).toBe(2);
  for (const invoice of INVOICES) expect((await preview(invoice, 'charges')).data.imported).toBe(1);
});

test('a cell of megabytes is cut before any pattern meets it', async () => {
  const file = `Date,Total,Ticket\n2025-03-14,60,"1${',000'.repeat(4_000_000)}"`;
  expect((await preview(file, 'charges')).data.imported).toBe(1);
});

test('a sheet’s endless name is not repeated whole with each error', async () => {
  const rows = [
    ['Plate', 'Date', 'Litres', 'Total cost'],
    ['PBA-123', '2025-13-45', 40, 60],
  ];
  const { data } = await preview(workbook({ ['x'.repeat(100_000)]: rows, Other: rows }), 'fuel-logs');
  expect(data.errors.map(({ sheet }) => sheet)).toEqual(['x'.repeat(200), 'Other']);
});

test('a wide header under endless merges is found', async () => {
  const row = `<row>${'<c t="inlineStr"><is><t>Plate</t></is></c>'.repeat(400)}</row>`;
  const merges = '<mergeCell ref="A1"/><mergeCell ref="A2"/><mergeCell ref="A3"/>'.repeat(100_000);
  const sheet = `<worksheet><sheetData>${row.repeat(6)}</sheetData>${merges}</worksheet>`;
  const { data } = await preview(workbook({ March: [] }, { 'xl/sheet0.xml': sheet }), 'fuel-logs');
  expect(data.columns.filter(({ header }) => header === 'Plate')).toHaveLength(400);
});

describe('a report or a named refusal answers', () => {
  test('a damaged table', () =>
    fuzz(
      40,
      fc.asyncProperty(fc.nat(TABLES.length - 1), damages(300_000), async (which, damage) => {
        const { text, resource } = TABLES[which];
        await preview(damaged(text, GAPS.cells, damage), resource);
      }),
    ));

  const part = fc.constantFrom(...PARTS.map(({ path }) => path), 'xl/sheet0.xml', 'xl/sheet0.xml');
  /** Bytes of the archive itself, by their place. */
  const flips = fc.oneof(
    { weight: 4, arbitrary: fc.constant([]) },
    { weight: 1, arbitrary: fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 }) },
  );

  test('a damaged workbook', () =>
    fuzz(
      40,
      fc.asyncProperty(part, damages(1_000_000), flips, async (chosen, damage, bytes) => {
        const file = packed((xml, path) => (path === chosen ? damaged(xml, GAPS.xml, damage) : xml));
        for (const [place, byte] of bytes) file[place % file.length] = byte;
        await preview(file, 'fuel-logs');
      }),
    ));

  test('a damaged invoice', () =>
    fuzz(
      30,
      fc.asyncProperty(fc.nat(INVOICES.length - 1), damages(300_000), async (which, damage) => {
        await preview(damaged(INVOICES[which], GAPS.xml, damage), 'charges');
      }),
    ));
});
