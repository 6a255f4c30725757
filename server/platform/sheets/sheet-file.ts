import * as z from 'zod';
import { SHEET_FORMATS } from '@/domain/downloads';
import { DECIMAL_MARKS, type DecimalMark } from '@/domain/import/contract';
import { csvText, type SheetCell } from '@/schema/sheet-columns';
import { MEDIA_TYPES, type Download } from './send-file';
import type { Sheet } from './sheet';
import { writeXlsx } from './write-xlsx';

/** Without it, Excel reads the file in the computer's old code page. A `sep=` line would make it ignore this. */
const BYTE_ORDER_MARK = '\ufeff';

/** Each write to a socket has its price, so lines are sent once they have this many characters. */
const CHUNK_LENGTH = 40_000;

/** A CSV file that is made as it is read. Where decimals follow a comma, Excel expects semicolons between cells. */
export async function* writeCsv(
  { columns, batches }: Sheet,
  decimal: DecimalMark = '.',
): AsyncGenerator<string> {
  const delimiter = decimal === ',' ? ';' : ',';
  // A program that splits by another delimiter must not find a new cell, or a formula, inside a text.
  const needsQuotes = decimal === ',' ? /["\t\r\n;]|,(?!\d)/ : /["\t\r\n;,]/;
  // Only text can need quotes. A library would look into every cell, which is a tenth of a download's time.
  function textOf(cell: SheetCell): string {
    const text = csvText(cell);
    if (typeof cell === 'number') return decimal === '.' ? text : text.replace('.', decimal);
    return typeof cell === 'string' && needsQuotes.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  }
  const lineOf = (cells: SheetCell[]): string => `${cells.map(textOf).join(delimiter)}\r\n`;

  yield BYTE_ORDER_MARK + lineOf(columns.map(({ header }) => header));
  let lines = '';
  for await (const rows of batches) {
    for (const cells of rows) lines += lineOf(cells);
    if (lines.length < CHUNK_LENGTH) continue;
    yield lines;
    lines = '';
  }
  if (lines) yield lines;
}

export const sheetParameters = z.object({
  format: z.enum(SHEET_FORMATS).optional().describe('By default, csv.'),
  decimal: z
    .enum(DECIMAL_MARKS)
    .optional()
    .describe('In a CSV file. With a comma, semicolons separate the cells.'),
});

export const SHEET_MEDIA_TYPES = SHEET_FORMATS.map((format) => MEDIA_TYPES[format]);

/** One sheet, in the format that was asked for. */
export function sheetFile(
  sheet: Sheet,
  { format = 'csv', decimal }: z.infer<typeof sheetParameters>,
): Omit<Download, 'name'> {
  return { extension: format, chunks: format === 'csv' ? writeCsv(sheet, decimal) : writeXlsx([sheet]) };
}
