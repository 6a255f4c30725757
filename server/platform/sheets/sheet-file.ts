import { stringify } from 'csv-stringify/sync';
import * as z from 'zod';
import { SHEET_FORMATS } from '@/domain/downloads';
import { DECIMAL_MARKS, type DecimalMark } from '@/domain/import/contract';
import { csvText, type SheetCell } from '@/schema/sheet-columns';
import { MEDIA_TYPES, type Download } from './send-file';
import type { Sheet } from './sheet';
import { writeXlsx } from './write-xlsx';

/** Without it, Excel reads the file in the computer's old code page. A `sep=` line would make it ignore this. */
const BYTE_ORDER_MARK = '\ufeff';

/** A CSV file that is made as it is read. Where decimals follow a comma, Excel expects semicolons between cells. */
export async function* writeCsv(
  { columns, batches }: Sheet,
  decimal: DecimalMark = '.',
): AsyncGenerator<string> {
  const textOf = (cell: SheetCell): string =>
    typeof cell === 'number' ? csvText(cell).replace('.', decimal) : csvText(cell);
  const lines = (rows: SheetCell[][]): string =>
    stringify(
      rows.map((cells) => cells.map(textOf)),
      {
        delimiter: decimal === ',' ? ';' : ',',
        record_delimiter: 'windows',
        // A program that splits by another delimiter must not find a new cell, or a formula, inside a text.
        quoted_match: decimal === ',' ? /[\t\r\n]|,(?!\d)/ : /[\t\r\n;]/,
      },
    );
  yield BYTE_ORDER_MARK + lines([columns.map(({ header }) => header)]);
  for await (const rows of batches) yield lines(rows);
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
