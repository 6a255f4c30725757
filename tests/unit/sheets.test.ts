import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { columnLetters } from '@/domain/import/cell';
import type { Sheet } from '@server/platform/sheets/sheet';
import { writeCsv } from '@server/platform/sheets/sheet-file';
import { writeXlsx } from '@server/platform/sheets/write-xlsx';
import { SHEET_ROWS } from '@server/platform/sheets/xlsx-sheet';
import { workbookRows, zippedText } from '@tests/support/sheets';

const sheetOf = (batches: Sheet['batches'], name = 'Logs'): Sheet => ({
  name,
  columns: [{ header: 'Value', format: { type: 'date' } }],
  batches,
});

test.each([
  ['.', 'a;b', '"a;b",1.5'],
  ['.', '1,2', '"1,2",1.5'],
  ['.', 'say "hi"', '"say ""hi""",1.5'],
  ['.', 'a\nb', '"a\nb",1.5'],
  ['.', '\t=1', `"'\t=1",1.5`],
  ['.', null, ',1.5'],
  [',', '1,2', '1,2;1,5'],
  [',', 'a,=1', '"a,=1";1,5'],
  [',', 'a;"b', '"a;""b";1,5'],
  [',', 'a\rb', '"a\rb";1,5'],
] as const)('with the decimal mark %j, a CSV file has %j as one cell', async (decimal, text, line) => {
  const file = await buffer(writeCsv(sheetOf([[[text, 1.5]]]), decimal));
  expect(file.toString()).toBe(`\ufeffValue\r\n${line}\r\n`);
});

test('columns are lettered as in a spreadsheet', () => {
  expect([0, 25, 26, 51, 52, 701, 702].map(columnLetters)).toEqual(['A', 'Z', 'AA', 'AZ', 'BA', 'ZZ', 'AAA']);
});

test('a day that programs would number differently is written as text', async () => {
  const day = (text: string) => [{ date: new Date(text), hasTime: false }];
  const rows = await workbookRows(
    await buffer(writeXlsx([sheetOf([[day('1900-02-28'), day('1900-03-01')]])])),
  );
  expect(rows).toEqual([{ Value: '1900-02-28' }, { Value: new Date('1900-03-01') }]);
});

test('rows past what Excel opens go on to another tab, and tab names are made valid', async () => {
  const blank = Array.from({ length: SHEET_ROWS - 2 }, () => []);
  const bytes = await buffer(
    writeXlsx([sheetOf([blank, [['last'], ['over']]], 'In/out: [a very long name for one tab]')]),
  );
  const workbook = zippedText(bytes, 'xl/workbook.xml');
  expect([...workbook.matchAll(/<sheet name="(.*?)"/g)].map(([, name]) => name)).toEqual([
    'In out   a very long name for o',
    'In out   a very long name f (2)',
  ]);
  expect(zippedText(bytes, 'xl/worksheets/sheet1.xml').slice(-300)).toMatch(
    /r="A1048576".*last<.*ref="A1:A1048576"/,
  );
  expect(zippedText(bytes, 'xl/worksheets/sheet2.xml')).toMatch(/r="A1".*Value<.*r="A2".*over</);
});

test('a workbook reads no further than it is read, and closes its source when abandoned', async () => {
  let [read, isClosed] = [0, false];
  async function* endless() {
    try {
      for (;;) yield Array.from({ length: 100 }, () => [read++]);
    } finally {
      isClosed = true;
    }
  }
  for await (const chunk of writeXlsx([sheetOf(endless())])) if (chunk.length > 1000) break;
  expect(read).toBeLessThan(10_000);
  expect(isClosed).toBe(true);
});
