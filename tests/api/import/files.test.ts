import { describe, expect, test } from 'vitest';
import { createCompany } from '@tests/support/company';
import { sendImport, workbook } from '@tests/support/imports';
import { startServer } from '@tests/support/server';

const server = await startServer();
const company = await createCompany(server.origin, {
  business: { currency: 'EUR', timeZone: 'Europe/Berlin' },
});
const { id: vehicleId } = await company.addVehicle();

const dryRun = async (content: string | Uint8Array, options = {}) =>
  (await sendImport(company, content, { dryRun: true, vehicleId, ...options })).data;

/** Each row as `time mileage amount price total`, with `partial` where it is. */
async function read(content: string | Uint8Array, options = {}) {
  const { refusal, errors, preview } = await dryRun(content, options);
  expect({ refusal, errors }).toEqual({ refusal: null, errors: [] });
  return preview.map(({ values: log }: { values: Record<string, string> }) =>
    [
      log.occurredAt?.slice(0, 16),
      log.mileage ?? '-',
      log.fuelAmount,
      log.fuelCost,
      log.totalExpense,
      log.fullTank ? [] : 'partial',
    ]
      .flat()
      .join(' '),
  );
}

const CLEAN =
  'Date,Odometer (km),Litres,Total,Full\n2025-03-04,9135,30.5,39.25,yes\n2025-03-21,10480,60.28,1131.35,no\n';
const RESULT = [
  '2025-03-04T11:00 9135 30.5 1.287 39.25',
  '2025-03-21T11:00 10480 60.28 18.768 1131.35 partial',
];
const SPANISH =
  'Fecha;Odómetro (km);Litros;Total;Tanque lleno\n04/03/2025;9.135;30,50;39,25 €;Sí\n21/03/2025;10.480;60,28;1.131,35 €;No';
const CHINESE_GB18030 = Buffer.concat([
  Buffer.from('c8d5c6da2cc0efb3cc286b6d292cbcd3d3cdc1bf28c9fd292cd7dcb6ee2cbcd3c2fa0a', 'hex'),
  Buffer.from('2025/3/4,9135,30.5,39.25,\xca\xc7\n2025/3/21,10480,60.28,1131.35,\xb7\xf1', 'latin1'),
]);
const HEADERS = ['Date', 'Odometer (km)', 'Litres', 'Total', 'Full'];

test.each<[string, string | Uint8Array]>([
  ['clean', CLEAN],
  ['a BOM and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['CR alone', CLEAN.replaceAll('\n', '\r')],
  ['UTF-16 with tabs', Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
  ['big-endian UTF-16 with no BOM', Buffer.from(CLEAN, 'utf16le').swap16()],
  ['Spanish', SPANISH],
  ['Windows-1252', Buffer.from(SPANISH.replaceAll('€', '\x80'), 'latin1')],
  ['GB18030', CHINESE_GB18030],
  ['a sep= line', `sep=;\n${SPANISH}`],
  [
    'titles, gaps, totals and a footer',
    `Fuel, March\nVehicle,7\n\n${CLEAN.replace('yes\n', 'yes\n,,,,\n')}TOTAL,,90.78,1170.6,\n\nPrinted on Monday`,
  ],
  ['an uncaptioned row of sums', `${CLEAN},,90.78,1170.60,`],
  [
    'Italian, reordered, with month names',
    ' TOTALE ;pieno;Quantità [litri];km;DATA\n39,25;x;30,5;9135;4 marzo 2025\n1131,35;;60,28;10480;21-mar-25',
  ],
  [
    'American',
    'Date,Odo km,Liters,Amount,Partial\n3/4/2025,"9,135",30.5,39.25,FALSE\n3/21/2025,"10,480",60.28,"1,131.35",TRUE',
  ],
  ['dates given a midnight', CLEAN.replace(/(-\d\d),/g, '$1 00:00:00,')],
  ['Excel serials', CLEAN.replace('2025-03-04', '45720').replace('2025-03-21', '45737')],
  [
    'a workbook behind a cover sheet',
    workbook({
      Cover: [['Prepared by', 'Ana']],
      Fills: [
        ['March'],
        [],
        HEADERS,
        [{ value: 45720, style: 'date' }, 9135, 30.5, 39.25 - 1e-14, 'yes'],
        ['21/03/2025', '10480', 60.28, '1.131,35', 'no'],
        ['Total', null, 90.78, 1170.6],
      ],
    }),
  ],
])('%s gives the clean result', async (_name, content) => {
  expect(await read(content)).toEqual(RESULT);
});

describe('values', () => {
  test('two of amount, price and total give the third, and a stated total rules', async () => {
    const rows = '21.03.2025;60,28;2,179;\n22.03.2025;;2,000;572,69\n23.03.2025;10,00;2,000;19,95';
    expect(await read(`Datum;Liter;Preis/l;Kosten\n${rows}`)).toEqual([
      '2025-03-21T11:00 - 60.28 2.179 131.35',
      '2025-03-22T11:00 - 286.345 2 572.69',
      '2025-03-23T11:00 - 10 2 19.95',
    ]);
  });

  test('other columns settle a doubtful one, and the size of a bare price says what it is', async () => {
    expect(await read('Datum;Liter;Preis;km\n09.09.2011;30,50;39,25;9.135')).toEqual([
      '2011-09-09T10:00 9135 30.5 1.287 39.25',
    ]);
    expect(await read('Datum;Liter;Preis;km\n09.09.2011;60,28;2,179;0')).toEqual([
      '2011-09-09T10:00 - 60.28 2.179 131.35',
    ]);
  });

  test('a file without headers loses no row', async () => {
    const columns = { occurredAt: 0, fuelAmount: 1, totalExpense: 2, mileage: 3 };
    expect(
      await read('09.09.2011;30,50;39,25;9.135', { columns, distanceUnit: 'km', volumeUnit: 'l' }),
    ).toEqual(['2011-09-09T10:00 9135 30.5 1.287 39.25']);
  });

  test('a workbook has times in a column of their own, and percentages', async () => {
    const row = [
      { value: 45720, style: 'date' },
      { value: 0.75, style: 'time' },
      10,
      20,
      { value: 0.35, style: 'percent' },
    ] as const;
    const sheet = [['Date', 'Time', 'Litres', 'Total', 'Final level'], [...row]];
    const { preview } = await dryRun(workbook({ March: sheet }));
    expect(preview[0].values).toMatchObject({ occurredAt: '2025-03-04T17:00:00.000Z', fuelGaugeFinal: 35 });
  });
});

test.each([
  ['dateOrder', 'Date,Litres,Total\n03/04/2025,10,20', 'mdy', '2025-03-04T11:00 - 10 2 20'],
  ['dateOrder', 'Date,Litres,Total\n24-03-15,10,20', 'dmy', '2015-03-24T11:00 - 10 2 20'],
  ['decimal', 'Date;Litres;Total\n2025-03-04;1000;1,234', '.', '2025-03-04T11:00 - 1000 1.234 1234'],
  [
    'distanceUnit',
    'Date,Odometer,Litres,Total\n2025-03-04,100,10,20',
    'mi',
    '2025-03-04T11:00 160.934 10 2 20',
  ],
  ['volumeUnit', 'Date,Quantity,Unit price\n2025-03-04,10,4', 'gal', '2025-03-04T11:00 - 37.854 1.057 40'],
  ['confirmCurrency', 'Date,Litres,Total\n2025-03-04,10,$20', true, '2025-03-04T11:00 - 10 2 20'],
])('asks for %s, and takes the answer', async (option, content, answer, result) => {
  const { status, body } = await sendImport(company, content, { vehicleId });
  expect([status, body.field, body.data.imported]).toEqual([400, option, 0]);
  expect(body.data.questions).toMatchObject([{ option, choices: expect.arrayContaining([answer]) }]);
  expect(body.message).not.toContain('{{');
  expect(await read(content, { [option]: answer })).toEqual([result]);
});

test('a price that may be either, a shifted row and a misread mark are never imported', async () => {
  expect((await dryRun('Date,Litres,Price\n2025-03-04,2,3')).refusal.code).toBe('priceOrTotal');
  const { errors } = await dryRun(
    'Date,Litres,Unit price,Total\n2025-03-04,60,28,2,120\n2025-03-05,10,2179,21.79',
  );
  expect(errors).toMatchObject([
    { row: 2, code: 'extraCells' },
    { row: 3, code: 'receiptMismatch', column: 'Total' },
  ]);
});

test.each([
  [
    'fuelly',
    'car_name, model, km/l,  odometer, km, litres, price, fuelup_date, date_added, notes, missed_fuelup, partial_fuelup\n"van","Kangoo",0,1000.0,450,40.125,1.459,2025-03-04,2025-03-09 08:00:00,"",0,1',
    '2025-03-04T11:00 1000 40.125 1.459 58.54 partial',
  ],
  [
    'fuelio',
    '"## Vehicle"\n"Name","Plate"\n"Van","AB-1"\n"## Log"\n"Data","Odo (mi)","Fuel (us gallons)","Full","Price (optional)","mpg (optional)","Missed","VolumePrice"\n"2025-03-04 08:30","1000.0","10.0","1","35.0","0","0","0.0"\n"## Costs"\n"Title","Date"\n"Wash","2025-03-05"',
    '2025-03-04T07:30 1609.344 37.854 0.925 35',
  ],
  [
    'drivvo',
    '##Abastecimento\n"Odômetro (km)","Data","Combustível","Preço / L","Valor total","Volume","Completou o tanque","Segundo combustível","Preço / L","Valor total","Volume","Completou o tanque" 2\n"1000","2025-03-04 08:30:00","Gasolina","6.199","58.89","9.5","Não","","0","0","0","Não"\n\n##Despesa\n"Odômetro (km)","Data"\n"1","2"',
    '2025-03-04T07:30 1000 9.5 6.199 58.89 partial',
  ],
  [
    'lubelogger',
    'Date,Odometer,FuelConsumed,Cost,FuelEconomy,IsFillToFull,MissedFuelUp,Notes,Tags\n21.3.2025,1000,"40,5","81,00 €",0,True,False,,',
    '2025-03-21T11:00 1000 40.5 2 81',
  ],
  [
    'spritmonitor',
    'Datum;Km-Stand;Teil-Km;Spritmenge;Kosten;Währung;Tankart;Kraftstoff\n04.03.2025;1000,00;500,00;40,00;80,00;"EUR";2;7',
    '2025-03-04T11:00 1000 40 2 80 partial',
  ],
  [
    'fuelCard',
    'Transaction Date,Transaction Time,Custom Vehicle/Asset ID,Tank Capacity,Units,Unit of Measure,Unit Cost,Total Fuel Cost,Current Odometer\n03/04/2025,1:05 PM,7,500,10,GA,3.5,35,1000\n03/04/2025,1:06 PM,7,500,1,EA,9,0,1000',
    '2025-03-04T12:05 1609.344 37.854 0.925 35',
  ],
])('%s is recognised', async (id, content, result) => {
  const options = id === 'lubelogger' ? { distanceUnit: 'km', volumeUnit: 'l' } : {};
  expect((await dryRun(content, options)).layout.id).toBe(id);
  expect(await read(content, options)).toEqual([result]);
});

function understated(zip: Uint8Array) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(1000, bytes.lastIndexOf('xl/sheet0.xml') - 46 + 24);
  return bytes;
}
const swollen = workbook(
  { Fills: [] },
  { 'xl/sheet0.xml': `<worksheet>${'<row/>'.repeat(2_000_000)}</worksheet>` },
);

/** One text, stored once and shown in 150 cells. */
const repeating = (length: number) =>
  workbook(
    { Fills: [] },
    {
      'xl/sheet0.xml': `<worksheet><row>${'<c t="s"><v>0</v></c>'.repeat(150)}</row></worksheet>`,
      'xl/strings.xml': `<sst><si><t>${'x'.repeat(length)}</t></si></sst>`,
    },
  );

test('a cell longer than Excel allows is refused by its name', async () => {
  const english = { ...company, api: company.api.with({ 'accept-language': 'en' }) };
  const { status, body } = await sendImport(english, repeating(320_000), { vehicleId });
  expect([status, body.message]).toEqual([400, 'Cell A1 has more than 32,767 characters. Shorten it.']);
});

test.each<[string, string | Uint8Array]>([
  ['workbookTooLarge', repeating(32_767)],
  ['notATable', ''],
  ['notATable', 'Dear all\nthe report is late'],
  ['notATable', '{"date": 1, "total": 2}'],
  ['notATable', Uint8Array.from({ length: 2000 }, (_, index) => (index * 37) % 256)],
  ['damagedWorkbook', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['damagedWorkbook', workbook({ Fills: [HEADERS] }).subarray(0, 300)],
  ['workbookTooLarge', swollen],
  ['workbookTooLarge', understated(swollen)],
  ['noRows', HEADERS.join()],
  ['missingColumn', 'Litres,Total\n1,2'],
  ['tooManyRows', `Date,Litres,Total\n${'1,1,1\n'.repeat(200_001)}`],
])('a file is refused as %s', async (code, content) => {
  const { status, body } = await sendImport(company, content, { vehicleId });
  expect([status, body.code]).toEqual([400, code]);
});
