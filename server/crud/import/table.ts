import type { RowProblem, RowWarning, StatedTotal } from '@/domain/import/contract';
import type { Conventions, SurveyedColumn } from '@/domain/import/conventions';
import type { TableRow } from '@/domain/import/row-kinds';
import type { OpenSheet } from './open-sheet';

export type { TableRow };

export interface TableColumn extends SurveyedColumn {
  /** Its position in the file. */
  index: number;
}

/** A file's records, with the columns that are read and how they are written. Every importer starts from it. */
export interface Table extends Conventions {
  sheet: OpenSheet;
  columns: TableColumn[];
  rows: TableRow[];
  /** The table's rows that are no records. */
  skipped: number;
  /** Those, and the rows outside the table. */
  leftOut: RowWarning[];
  warnings: RowProblem[];
  statedTotals: StatedTotal[];
}
