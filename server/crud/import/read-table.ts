import { isBlank, textOf, type Cell, type SheetRow } from '@/domain/import/cell';
import type { RowProblem } from '@/domain/import/contract';
import { decideConventions, type Conventions, type SurveyedColumn } from '@/domain/import/conventions';
import { isFigure, sectionOf } from '@/domain/import/find-header';
import type { Target } from '@/domain/import/layout';
import { readHeader, type Mapping } from '@/domain/import/match-columns';
import { endsWithSums, overflowTest, skippedRowTest } from '@/domain/import/row-kinds';
import { ColumnSurvey } from '@/domain/import/survey';
import { Refusal } from '@server/platform/refusal';
import type { ImportRun } from './import-run';
import type { OpenSheet } from './open-sheet';

export interface TableColumn extends SurveyedColumn {
  /** Its position in the file. */
  index: number;
}

/** A record, with only the cells of the mapped columns, in their order. */
export interface TableRow {
  number: number;
  cells: (Cell | undefined)[];
  overflows: boolean;
}

export interface Table extends Conventions {
  sheet: OpenSheet;
  columns: TableColumn[];
  rows: TableRow[];
  /** Rows that are no records. */
  skipped: number;
  warnings: RowProblem[];
}

function columnsOf({ start }: OpenSheet, targets: readonly Target[], mapping: Mapping): TableColumn[] {
  return targets.flatMap((general) => {
    const index = mapping.get(general.name);
    if (index === undefined) return [];
    const target = { ...general, words: start.layout.words?.[general.name] ?? general.words };
    return [
      { index, target, header: start.headers[index] ?? readHeader(''), survey: new ColumnSurvey(target) },
    ];
  });
}

function sheetWarnings({ start, twins, headerRow: row }: OpenSheet, columns: TableColumn[]): RowProblem[] {
  const repeated = columns
    .filter(({ header }) => !start.layout.closed && header.key)
    .filter(({ header }) => start.headers.filter(({ key }) => key === header.key).length > 1)
    .map(({ header }) => header.text);
  return [
    ...twins.map((sheet): RowProblem => ({
      code: 'unreadSheet',
      params: { sheet },
      row,
      column: '',
      value: sheet,
    })),
    ...repeated.map((column): RowProblem => ({
      code: 'repeatedColumn',
      params: { column },
      row,
      column,
      value: '',
    })),
  ];
}

function unreadQuantities({ start }: OpenSheet, { number, cells }: SheetRow): RowProblem[] {
  return (start.layout.unread ?? []).flatMap((index): RowProblem[] => {
    const [column, value] = [start.headers[index]?.text ?? '', textOf(cells[index])];
    const isQuantity = isFigure(value) && /[1-9]/.test(value);
    return isQuantity ? [{ code: 'unreadQuantity', row: number, column, value }] : [];
  });
}

/** The text of a row that is only a sentence in its first cell, such as a footer. */
function noteOf({ start }: OpenSheet, { cells }: SheetRow, columns: TableColumn[]): string | undefined {
  const [first] = cells;
  if (!cells.every((cell, index) => index === 0 || isBlank(cell))) return undefined;
  const needsSeveral = columns.filter(({ target }) => target.required).length > 1;
  const isSentence = typeof first === 'string' && /\p{L}.*\s.*\p{L}|\p{sc=Han}{2}/u.test(first.slice(0, 200));
  return needsSeveral && start.headers.length > 2 && isSentence ? first : undefined;
}

/** The rows under the header, as far as the end of their section. */
export async function* rowsOf(sheet: OpenSheet): AsyncGenerator<SheetRow[]> {
  for await (const batch of sheet.batches()) {
    const rows = batch.filter(({ number, cells }) => number > sheet.headerRow && !cells.every(isBlank));
    const end = sheet.start.isInSection ? rows.findIndex((row) => sectionOf(row) !== undefined) : -1;
    yield end < 0 ? rows : rows.slice(0, end);
    if (end >= 0) return;
  }
}

/** Reads the mapped columns to the end, and decides from all their values how they are written. */
export async function readTable(
  run: ImportRun,
  sheet: OpenSheet,
  { targets, mapping, mostRows }: { targets: readonly Target[]; mapping: Mapping; mostRows: number },
): Promise<Table> {
  const { start, delimiter } = sheet;
  const columns = columnsOf(sheet, targets, mapping);
  const isSkipped = skippedRowTest(start, targets, mapping);
  const overflows = delimiter && !start.isInSection ? overflowTest(start, sheet.firstRows) : () => false;
  const table = {
    sheet,
    columns,
    rows: [] as TableRow[],
    skipped: 0,
    warnings: sheetWarnings(sheet, columns),
  };
  let notes: RowProblem[] = [];

  for await (const batch of rowsOf(sheet)) {
    for (const row of batch) {
      if (isSkipped(row)) {
        table.skipped++;
        continue;
      }
      const value = noteOf(sheet, row, columns);
      if (value !== undefined) notes.push({ code: 'unreadNote', row: row.number, column: '', value });
      else if (notes.length > 0) notes = [];
      const cells = columns.map(({ index }) => row.cells[index]);
      table.rows.push({ number: row.number, cells, overflows: overflows(row) });
      if (start.layout.unread) table.warnings.push(...unreadQuantities(sheet, row));
    }
    if (table.rows.length > mostRows)
      throw new Refusal({ code: 'tooManyRows', field: 'file', params: { max: mostRows } });
    await run.advance('reading', table.rows.length, 0);
  }
  // A row with a single text is a footer only if it comes after the last record. Between records it is a broken row.
  if (notes.length < table.rows.length) {
    table.rows.length -= notes.length;
    table.skipped += notes.length;
    table.warnings = table.warnings.concat(notes);
  }

  if (
    endsWithSums(
      columns.map(({ target }) => target),
      table.rows,
    )
  ) {
    table.rows.pop();
    table.skipped++;
  }

  for (const [done, row] of table.rows.entries()) {
    if (!row.overflows) columns.forEach(({ survey }, at) => survey.add(row.cells[at]));
    await run.advance('reading', done, table.rows.length);
  }
  const { layout, headers } = start;
  const facts = { layout, headers, columns, delimiter, options: run.options, business: run.actor.business };
  return { ...table, ...decideConventions(facts) };
}
