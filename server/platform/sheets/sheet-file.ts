import * as z from 'zod';
import { SHEET_FORMATS } from '@/domain/downloads';
import { DECIMAL_MARKS } from '@/domain/import/contract';
import { MEDIA_TYPES, type Download } from './send-file';
import type { Sheet } from './sheet';
import { writeCsv } from './write-csv';
import { writeXlsx } from './write-xlsx';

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
