import { textOf } from '@/domain/import/cell';
import type { ImportExtras, ImportReport, RowProblem } from '@/domain/import/contract';
import type { Problem } from '@/domain/problem';
import type { Table, TableRow } from './table';

/** The result of checking a table's rows. A row that is not named here is imported. */
export interface Findings extends Partial<ImportExtras> {
  errors: RowProblem[];
  warnings: RowProblem[];
  /** Rows that turn out to be no records, such as a toll among the fills: one problem for each. */
  leftOut?: RowProblem[];
  /** Doubts about the whole file. */
  notices?: Problem[];
  /** How many more records are imported than rows, where a row holds several. */
  extra?: number;
  /** Row numbers. */
  duplicates: Set<number>;
  /** The numbers of the rows that change a stored one. Only an import with `update` has it. */
  updatedRows?: Set<number>;
  /** Rows of other resources that were added on the way. */
  addedIds?: string[];
  /** What refuses the whole file, whatever its rows. */
  obstacle?: Problem;
}

const LONGEST_VALUE = 200;

export function noFindings(): Findings {
  return { errors: [], warnings: [], duplicates: new Set() };
}

/** Places a problem at the cell that its field was read from. One of the whole row goes at its last column. */
export function locate({ columns, sheet }: Table, row: TableRow, problem: Problem): RowProblem {
  const at = columns.findIndex(({ target }) => target.name === problem.field);
  const column = columns[at]?.header.text || (problem.field ?? sheet.start.headers.at(-1)?.text ?? '');
  return { row: row.number, column, ...problem, value: textOf(row.cells[at]).slice(0, LONGEST_VALUE) };
}

export function countsOf(
  { rows, skipped }: Table,
  { errors, duplicates, obstacle, updatedRows, leftOut = [], extra = 0 }: Findings,
): Pick<ImportReport, 'imported' | 'updated' | 'duplicates' | 'skipped' | 'rejected'> {
  const rejected = new Set(errors.map(({ row }) => row)).size;
  // Only the plan's limit, a closed month and an update's obstacles are found after the rows are read.
  const updated = updatedRows?.size ?? 0;
  const wasRead =
    !obstacle ||
    updatedRows !== undefined ||
    obstacle.code === 'planLimit' ||
    obstacle.code === 'periodClosed';
  const imported = wasRead ? rows.length - updated - rejected - duplicates.size - leftOut.length + extra : 0;
  return {
    imported,
    updated,
    duplicates: duplicates.size,
    skipped: skipped + leftOut.length + rejected,
    rejected,
  };
}

export function refusalOf(findings: Findings, skipErrors: boolean | undefined): Problem | undefined {
  const { errors, obstacle } = findings;
  if (obstacle || skipErrors || errors.length === 0) return obstacle;
  const { row, column } = errors.reduce((first, error) => (error.row < first.row ? error : first));
  return {
    code: 'rowsHaveErrors',
    params: { rejected: new Set(errors.map((error) => error.row)).size, row, column },
  };
}
