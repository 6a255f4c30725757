import type { SheetCell } from '@/schema/sheet-columns';

/** How a workbook shows a column. A number keeps its value whatever is shown; without `decimals` all of it shows. */
export type ColumnFormat =
  { type: 'text' | 'date' | 'dateTime' } | { type: 'number'; decimals?: number; grouped?: boolean };

export interface Column {
  header: string;
  format: ColumnFormat;
  /** In characters. By default, what the header and the format need. */
  width?: number;
  /** Excel offers these in a list. */
  choices?: readonly string[];
}

export interface Sheet {
  name: string;
  columns: readonly Column[];
  /** Formats that take the place of a column's own, by row and column from 0, for a sheet of unlike rows. */
  formats?: readonly (readonly (ColumnFormat | undefined)[])[];
  /** Rows, a few at a time. A writer holds one batch in memory, and asks for the next when that has been sent. */
  batches: AsyncIterable<SheetCell[][]> | Iterable<SheetCell[][]>;
}
