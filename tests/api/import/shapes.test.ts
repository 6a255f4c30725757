import { readFileSync } from 'node:fs';
import type { BookType } from '@e965/xlsx';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import type { ImportReport } from '@/domain/import/contract';
import { createCompany } from '@tests/support/company';
import { book, sendImport } from '@tests/support/imports';
import { startServer } from '@tests/support/server';

const server = await startServer();
const company = await createCompany(server.origin, { business: { timeZone: 'UTC' } });

type Content = string | Uint8Array;

async function dryRun(content: Content, options = {}, path?: string): Promise<ImportReport> {
  const { data, body } = await sendImport(
    company,
    content,
    { dryRun: true, createVehicles: true, ...options },
    path,
  );
  expect(body.code ?? null).not.toBe('internal');
  return data ?? body;
}

/** Each row as `vehicle month-day mileage amount total`. */
function fillsOf({ refusal, errors, preview }: ImportReport) {
  expect({ refusal, errors }).toEqual({ refusal: null, errors: [] });
  return preview.map(({ values }) =>
    [
      values.vehicleId,
      String(values.occurredAt).slice(5, 10),
      values.mileage ?? '-',
      values.fuelAmount,
      values.totalExpense,
    ].join(' '),
  );
}

const leftOutOf = ({ leftOut }: ImportReport) =>
  leftOut
    .flatMap(({ code, rows }) => rows.map((row) => [row, code] as const))
    .sort(([a], [b]) => a - b)
    .map((pair) => pair.join(' '));

/** A zip with each part's path and text changed. */
function rezipped(zip: Uint8Array, change: (text: string) => string) {
  const parts = Object.entries(unzipSync(zip)).map(([path, bytes]) => [
    change(path),
    strToU8(change(strFromU8(bytes))),
  ]);
  return zipSync(Object.fromEntries(parts));
}

const HEADER = 'Date,Plate,Odometer (km),Litres,Total';
const [A1, A2, B1, B2] = [
  '2026-03-14,PBA-1001,1000,40,60',
  '2026-03-18,PBA-1001,1400,42,63.5',
  '2026-03-15,GSB-2002,5000,30,45',
  '2026-03-19,GSB-2002,5300,31,47',
];
const CLEAN = [HEADER, A1, A2, B1, B2].join('\n');
const RESULT = [
  'PBA-1001 03-14 1000 40 60',
  'PBA-1001 03-18 1400 42 63.5',
  'GSB-2002 03-15 5000 30 45',
  'GSB-2002 03-19 5300 31 47',
];
const RECORDS = [A1, A2, B1, B2].join('\n');
const noPlate = (...lines: string[]) =>
  lines.map((line) => line.replace(/(?<!:),(Plate|\w+-\d+),/, ',')).join('\n');
const byDay = (...lines: string[]) =>
  [HEADER.replace('Date', 'Día'), ...lines].join('\n').replaceAll('2026-03-', '');
const blankPlate = (line: string) => line.replace(/,\w+-\d+,/, ',,');
const withPrevious = RECORDS.replace(/(-\d{4}),(\d+)/g, (_all, plate, km) => `${plate},${km - 300},${km}`);

describe('formats', () => {
  test.each<BookType>(['xlsx', 'xlsm', 'xlsb', 'xls', 'biff5', 'ods', 'fods', 'xlml'])('%s', async (type) => {
    expect(fillsOf(await dryRun(book({ Log: CLEAN }, { type })))).toEqual(RESULT);
  });

  test('a web page’s table is read as text', async () => {
    const rows = CLEAN.replace('63.5', '63;50')
      .replace(/2026-03-(\d\d)/g, '$1/03/2026')
      .split('\n');
    const html = rows.map((row) => `<tr><td>${row.replaceAll(',', '</td><td>').replace(';', ',')}</td></tr>`);
    expect(fillsOf(await dryRun(`<html><body><table>${html.join('')}</table></body></html>`))).toEqual(
      RESULT,
    );
  });

  test('parts outside xl/', async () => {
    const moved = rezipped(book({ Log: CLEAN }), (text) => text.replaceAll('xl/', 'book/'));
    expect(fillsOf(await dryRun(moved))).toEqual(RESULT);
  });

  test.each([
    ['value-twice.xlsx', 2, 80, 120],
    ['old-excel.xls', 2, 80, 122],
    ['open-document.ods', 2, 80, 122],
    ['sheet-per-month.xlsx', 4, 166, 246],
    ['two-row-header.xlsx', 2, 80, 122],
    ['numbered-empty-rows.csv', 2, 80, 122],
  ])('%s', async (name, imported, fuelAmount, totalExpense) => {
    const report = await dryRun(readFileSync(new URL(`inputs/${name}`, import.meta.url)));
    expect(report).toMatchObject({ refusal: null, imported, totals: { fuelAmount, totalExpense } });
  });

  test('an ods that repeats one cell a billion times is refused', async () => {
    const swollen = rezipped(book({ Log: CLEAN }, { type: 'ods' }), (text) =>
      text
        .replace('<table:table-row', '$& table:number-rows-repeated="1000000"')
        .replace('<table:table-cell', '$& table:number-columns-repeated="1000"'),
    );
    expect(await dryRun(swollen)).toMatchObject({ code: 'workbookTooLarge' });
  });

  test('an encoding can be named', async () => {
    const file = iconv.encode(`${HEADER},Station\n${A1},Łódź`, 'windows-1250');
    expect((await dryRun(file)).reading.encoding).toBe('windows-1252');
    const { reading, preview } = await dryRun(file, { encoding: 'windows-1250' });
    expect([reading.encoding, preview[0]?.values.station]).toEqual(['windows-1250', 'Łódź']);
  });

  test('a long text is split whole by the delimiter of its start', async () => {
    const lines = Array.from(
      { length: 3000 },
      (_, at) => `2026-03-14;PBA-1001;${at + 1};40,5;60;${'x'.repeat(90)}`,
    );
    const report = await dryRun([`${HEADER.replaceAll(',', ';')};Notes`, ...lines].join('\n'));
    expect([report.imported, report.totals?.fuelAmount]).toEqual([3000, 121_500]);
  });
});

test.each<[string, Content, string[]]>([
  ['a row of units', `Date,Plate,Odometer,Quantity,Total\ndd/mm/yyyy,,km,litres,USD\n${RECORDS}`, []],
  [
    'groups over columns, in a text',
    `Fecha,Placa,Kilometraje (km),,Combustible,\n,,Anterior,Actual,Litros,Total\n${withPrevious}`,
    [],
  ],
  [
    'three merged rows of headers under a title',
    book(
      {
        Log: `Fleet report\nDate,Plate,Odometer,,Purchase\n,,Previous,Current,Quantity,Total\n,,km,km,l,$\n${withPrevious}`,
      },
      { merges: ['A1:F1', 'A2:A4', 'B2:B4', 'C2:D2', 'E2:F2'] },
    ),
    ['1 aboveTable'],
  ],
  ['groups that add nothing', `General,,,Purchase,\n${CLEAN}`, ['1 aboveTable']],
  [
    'merged plates',
    book(
      { Log: [HEADER, A1, blankPlate(A2), B1, blankPlate(B2)].join('\n') },
      { merges: ['B2:B3', 'B4:B5'] },
    ),
    [],
  ],
  ['plates written once', [HEADER, A1, blankPlate(A2), B1, blankPlate(B2)].join('\n'), []],
  ['a ditto mark', [HEADER, A1, A2, B1, B2.replace('GSB-2002', 'idem')].join('\n'), []],
  [
    'plates as headings in their column',
    [
      HEADER,
      ',PBA-1001,,,',
      blankPlate(A1),
      blankPlate(A2),
      ',GSB-2002,,,',
      blankPlate(B1),
      blankPlate(B2),
    ].join('\n'),
    ['2 unreadNote', '5 unreadNote'],
  ],
  [
    'subtotals as Excel writes them',
    [
      HEADER,
      A1,
      A2,
      ',PBA-1001 Total,,82,123.5',
      B1,
      B2,
      'Subtotal,GSB-2002,,61,92',
      ',Grand Total,,143,215.5',
    ].join('\n'),
    ['4 totalsRow', '7 totalsRow', '8 totalsRow'],
  ],
  [
    'subtotals with no caption, among plates written once',
    [HEADER, A1, blankPlate(A2), ',,,82,123.5', B1, blankPlate(B2), ',,,61,92', ',,,143,215.5'].join('\n'),
    ['4 totalsRow', '7 totalsRow', '8 totalsRow'],
  ],
  [
    'a form’s unused rows and signatures',
    `${CLEAN}\n,,,0,$0.00\n,PBA-1001,,,#DIV/0!\n,,5300,,0\n\nPrepared by:,Ana,,Approved by:,Luis`,
    ['6 unusedRow', '7 unreadNote', '8 unusedRow', '10 unreadNote'],
  ],
  [
    'a diary with days on which nothing was bought',
    [HEADER, A1, '2026-03-15,PBA-1001,,,', '2026-03-16,PBA-1001,,0,0', A2, B1, B2].join('\n'),
    ['3 nothingBought', '4 nothingBought'],
  ],
  [
    'a later section, and the table again in another order',
    [
      HEADER,
      A1,
      A2,
      '',
      'REPAIRS',
      'Date,Plate,Work,Cost',
      '2026-03-16,PBA-1001,Wipers,24',
      '',
      'Plate,Date,Odometer (km),Total,Litres',
      'GSB-2002,2026-03-15,5000,45,30',
      'GSB-2002,2026-03-19,5300,47,31',
    ].join('\n'),
    ['5 unreadNote', '6 otherSection', '7 otherSection', '9 repeatedHeader'],
  ],
  [
    'a block for each vehicle',
    noPlate('Plate: PBA-1001', HEADER, A1, A2, 'Total,,82,123.5', '', 'Plate:,GSB-2002', HEADER, B1, B2),
    ['1 aboveTable', '5 totalsRow', '7 headingRow', '8 repeatedHeader'],
  ],
  [
    'unused rows in a sheet for each vehicle',
    book({ 'PBA-1001': noPlate(HEADER, A1, A2, ',,0,0'), 'GSB-2002': noPlate(HEADER, B1, B2) }),
    ['4 unusedRow'],
  ],
  [
    'headings with no colon',
    noPlate('Placa PBA-1001', HEADER, A1, A2, 'Placa GSB-2002', B1, B2),
    ['1 aboveTable', '5 headingRow'],
  ],
  [
    'a heading of known words is no new section',
    [HEADER, A1, A2, '', 'Vehicle,Hilux,Driver,Ana', B1, B2].join('\n'),
    ['5 unreadNote'],
  ],
  [
    'a wider table of repairs, before the fills',
    `Date,Plate,Odometer (km),Invoice,Vendor,Driver,Notes,Total\n2026-03-16,PBA-1001,1200,7,Taller,Ana,Wipers,24\n\n${CLEAN}\n\nPrice per litre,1.5`,
    ['1 aboveTable', '2 aboveTable', '10 unreadNote'],
  ],
  [
    'days alone, under a title with the month',
    `Chofer: Julio\nControl de combustible, marzo 2026\n${byDay(A1, A2, B1, B2)}`,
    ['1 aboveTable', '2 aboveTable'],
  ],
  [
    'a date in three columns',
    `Day,Month,Year${HEADER.slice(4)}\n${RECORDS.replace(/2026-03-(\d\d)/g, '$1,3,2026')}`,
    [],
  ],
  [
    'tables side by side, each under its plate',
    [
      'PBA-1001,,,,,GSB-2002',
      ...[
        [HEADER, HEADER],
        [A1, B1],
        [A2, B2],
      ].map((pair) => noPlate(...pair).replace('\n', ',,')),
    ].join('\n'),
    ['1 aboveTable', '1 aboveTable'],
  ],
  [
    'a summary under the totals',
    `${CLEAN}\nTotal,,,143,215.5\n\nPBA-1001,,,82,123.5\nGSB-2002,,,61,92`,
    ['6 totalsRow', '8 unreadNote', '9 unreadNote'],
  ],
  [
    'plates as headings',
    noPlate(HEADER, 'PBA-1001', A1, A2, 'GSB-2002', B1, B2),
    ['2 headingRow', '5 headingRow'],
  ],
  [
    'a sheet for each vehicle',
    book({ 'PBA-1001': noPlate(HEADER, A1, A2), 'GSB-2002': noPlate(HEADER, B1, B2) }),
    [],
  ],
  [
    'a sheet for each vehicle, named in its title',
    book({
      Hoja1: noPlate('Placa:,PBA-1001,Chofer:,Ana', HEADER, A1, A2),
      Hoja2: noPlate('Placa:,GSB-2002,Chofer:,Luis', HEADER, B1, B2),
    }),
    ['1 aboveTable', '1 aboveTable'],
  ],
  [
    'sheets whose columns have drifted',
    book({
      Jan: [HEADER, A1, A2].join('\n'),
      Feb: 'Placa,Fecha,Litros,Odometer (km),Total,Notes\nGSB-2002,2026-03-15,30,5000,45,x\nGSB-2002,2026-03-19,31,5300,47',
    }),
    [],
  ],
])('%s', async (_name, content, leftOut) => {
  const report = await dryRun(content);
  expect(fillsOf(report)).toEqual(RESULT);
  expect(leftOutOf(report)).toEqual(leftOut);
  expect(report.statedTotals.filter(({ agrees }) => !agrees)).toEqual([]);
});

describe('what is not guessed', () => {
  const errorsOf = async (content: Content) =>
    (await dryRun(content)).errors.map(({ row, code }) => `${row} ${code}`);

  test('one forgotten plate, date or amount is an error', async () => {
    expect(await errorsOf([HEADER, A1, A2, B1, B2, blankPlate(B2)].join('\n'))).toEqual(['6 required']);
    expect(await errorsOf([HEADER, A1, ',PBA-1001,1200,20,31', A2].join('\n'))).toEqual(['3 required']);
    expect(await errorsOf([HEADER, A1, '2026-03-16,PBA-1001,1200,,', A2].join('\n'))).toHaveLength(1);
    expect(await errorsOf([HEADER, A1, 'yesterday,PBA-1001,,lots,much', A2].join('\n'))).toContain(
      '3 invalidDate',
    );
  });

  test('a date written once is told of, and a station named Total is no caption', async () => {
    const report = await dryRun(
      `${HEADER},Station\n${A1},Total\n${B1.slice(10)},Total\n${A2},Sur\n${B2.slice(10)},Total`,
    );
    expect(fillsOf(report).map((fill) => fill.slice(0, 14))).toEqual([
      'PBA-1001 03-14',
      'GSB-2002 03-14',
      'PBA-1001 03-18',
      'GSB-2002 03-18',
    ]);
    expect(report.warnings).toMatchObject([{ code: 'filledDown', column: 'Date', rows: [3, 5] }]);
  });

  test('a total that is merged over two rows is not counted twice', async () => {
    const file = book(
      { Log: [HEADER, A1, '2026-03-18,PBA-1001,1400,42,'].join('\n') },
      { merges: ['E2:E3'] },
    );
    expect((await dryRun(file)).errors).toMatchObject([{ row: 3 }]);
  });

  test('a day takes the month of its sheet or heading, but no year that nothing names', async () => {
    const sheets = await dryRun(book({ 'Nov 2025': byDay(A1), 'Dic 2025': byDay(A2) }));
    expect(sheets.totals).toMatchObject({ startDate: '2025-11-14', endDate: '2025-12-18' });
    const headings = await dryRun(`Noviembre 2025\n${byDay(A1, 'DICIEMBRE', A2, 'ENERO', B1)}`);
    expect(headings.totals).toMatchObject({ startDate: '2025-11-14', endDate: '2025-12-18' });
    expect(headings.errors).toMatchObject([{ row: 7, code: 'invalidDate' }]);
  });

  test('nor are the numbers of rows, though each sheet repeats them', async () => {
    const numbered = (one: string, two: string) => `No.,${noPlate(HEADER, `1,${one}`, `2,${two}`)}`;
    const [first, second] = [numbered(A1, A2), numbered(B1, B2)];
    expect(fillsOf(await dryRun(book({ 'PBA-1001': first, 'GSB-2002': second })))).toEqual(RESULT);
    expect((await dryRun(book({ March: first, April: second }))).refusal?.code).toBe('missingVehicle');
  });

  test('months are no vehicles', async () => {
    const report = await dryRun(book({ 'Enero 2026': noPlate(HEADER, A1), FEB: noPlate(HEADER, A2) }));
    expect(report.refusal?.code).toBe('missingVehicle');
    expect(report.columns.at(-1)).toMatchObject({
      source: 'sheet',
      field: null,
      samples: ['Enero 2026', 'FEB'],
    });
  });

  test('a list of words is not taken for more headers', async () => {
    const report = await dryRun(
      'Name,Email,Username,Role\nInés Núñez,,ines,Driver\n\nAna Car,,user,Admin',
      {},
      'users',
    );
    expect([report.preview.map(({ row }) => row), report.leftOut]).toEqual([[2, 4], []]);
  });

  test('a list’s numbered and empty rows are no vehicles', async () => {
    const report = await dryRun(
      'Número,Placa,Marca\n1,PBA-1001,Hino\n2,PBA-1002,Ford\n3,,\n4,,',
      {},
      'vehicles',
    );
    expect([report.imported, leftOutOf(report)]).toEqual([2, ['4 unusedRow', '5 unusedRow']]);
  });

  test('a statement’s row does not take the vehicle above it', async () => {
    const { preview } = await dryRun([HEADER, A1, blankPlate(A2)].join('\n'), {}, 'charges');
    expect(preview.map(({ values }) => JSON.stringify(values).includes('PBA-1001'))).toEqual([true, false]);
  });

  test('totals that disagree with the rows are shown', async () => {
    expect((await dryRun(`${CLEAN}\nTotal,,,143,250.5\nAverage,,,35.75,53.9`)).statedTotals).toEqual([
      { field: 'fuelAmount', stated: 143, summed: 143, agrees: true },
      { field: 'totalExpense', stated: 250.5, summed: 215.5, agrees: false },
    ]);
  });
});

describe('sheets', () => {
  const file = book(
    {
      Cover: 'Fuel',
      March: [HEADER, A1, A2].join('\n'),
      April: ['April', HEADER, B1, blankPlate(B2).replace('31', 'lots')].join('\n'),
      Gallons: [HEADER.replace('Litres', 'Gallons'), B2].join('\n'),
      Repairs: 'Date,Plate,Odometer (km),Total\n2026-03-16,PBA-1001,1200,24',
      Old: [HEADER, B2].join('\n'),
    },
    { hidden: 'Old' },
  );

  test('those of one shape are read together, and an error names its sheet', async () => {
    const report = await dryRun(file);
    expect(report.sheets.map(({ name, isRead, table }) => `${name} ${isRead} ${table}`)).toEqual([
      'Cover false none',
      'March true same',
      'April true same',
      'Gallons false other',
      'Repairs false other',
      'Old false hidden',
    ]);
    expect(report.errors).toMatchObject([{ sheet: 'April', row: 4, column: 'Litres' }]);
    expect([report.imported, report.duplicates, report.refusal?.params?.row]).toEqual([3, 0, '4 (April)']);
    expect(report.warnings.map(({ value }) => value)).toEqual(
      expect.arrayContaining(['Gallons', 'Repairs', 'Old']),
    );
  });

  test('the user chooses', async () => {
    expect(fillsOf(await dryRun(file, { sheets: ['March', 'Old'] }))).toEqual([
      RESULT[0],
      RESULT[1],
      RESULT[3],
    ]);
    expect(fillsOf(await dryRun(file, { sheets: ['Gallons'] }))).toEqual(['GSB-2002 03-19 5300 117.348 47']);
    expect(await dryRun(file, { sheets: ['May'] })).toMatchObject({ code: 'unknownSheet' });
  });

  test('a rejected row stands alone, once mended', async () => {
    const perVehicle = book({
      'PBA-1001': noPlate(HEADER, A1),
      'GSB-2002': noPlate(HEADER, B1, B2.replace('31', 'lots')),
    });
    const { bytes } = await sendImport(company, perVehicle, { createVehicles: true }, 'fuel-logs/rejected');
    expect(String(bytes)).toContain('GSB-2002!3');
    expect(fillsOf(await dryRun(String(bytes).replace('lots', '31')))).toEqual([RESULT[3]]);
  });
});
