import type { RowProblem } from '@/domain/import/contract';
import { decideConventions } from '@/domain/import/conventions';
import { isWordy } from '@/domain/import/header-rows';
import type { Target } from '@/domain/import/layout';
import { readHeader, type Mapping } from '@/domain/import/match-columns';
import { RowSorter, rowText, type RowListener, type SortedRows } from '@/domain/import/row-kinds';
import type { PlacedRow } from '@/domain/import/sections';
import { ColumnSurvey } from '@/domain/import/survey';
import { Refusal } from '@server/platform/refusal';
import type { ImportRun } from './import-run';
import type { OpenSheet } from './open-sheet';
import { RowGroups } from './row-groups';
import { statedTotals } from './stated-totals';
import type { Table, TableColumn } from './table';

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

function sheetWarnings({ start, twins }: OpenSheet, columns: TableColumn[]): RowProblem[] {
  const row = start.lastAbove;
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

/** Of another table, only the headers are shown: nobody has said which of its columns are private. */
function outsideText(row: PlacedRow): string {
  if (row.outside === 'repeatedHeader') return '';
  return row.outside === 'headingRow' ||
    isWordy(row) ||
    (row.outside === 'aboveTable' && row.cells.filter(Boolean).length < 3)
    ? rowText(row)
    : '';
}

function concealed(row: PlacedRow, secret: TableColumn[]): PlacedRow {
  for (const { index, target } of secret) {
    for (const cells of [row.cells, row.inherited ?? []])
      if (cells[index]) cells[index] = target.conceal?.(cells[index]) ?? '';
  }
  return row;
}

/** Reads the mapped columns to the end, and decides from all their values how they are written. */
export async function readTable(
  run: ImportRun,
  sheet: OpenSheet,
  { targets, mapping, mostRows }: { targets: readonly Target[]; mapping: Mapping; mostRows: number },
): Promise<Table> {
  const { start, delimiter } = sheet;
  const columns = columnsOf(sheet, targets, mapping);
  const warnings = sheetWarnings(sheet, columns);
  const leftOut = new RowGroups(sheet);
  let skipped = 0;
  const listener: RowListener = {
    leftOut(row, code, value) {
      if (code !== 'aboveTable' && code !== 'otherSection') skipped++;
      leftOut.add({ code, row, column: '', value });
    },
    filled: (row, at) =>
      warnings.push({ code: 'filledDown', row, column: columns[at]?.header.text ?? '', value: '' }),
  };

  const secret = columns.filter(({ target }) => target.conceal);
  const sheets: SortedRows[] = [];
  let count = 0;
  for (const part of sheet.parts()) {
    const sorter = new RowSorter(columns, targets, listener);
    for (const batch of part) {
      for (const row of batch) {
        if (row.outside) listener.leftOut(row.number, row.outside, outsideText(row));
        else sorter.add(concealed(row, secret));
        for (const column of row.extraColumns ?? [])
          warnings.push({ code: 'laterColumn', row: row.number, column, value: '' });
      }
      // Totals and headings are held too, until the sheet ends.
      if (count + sorter.size > mostRows * 2) throw tooManyRows(mostRows);
      await run.advance('reading', count + sorter.size, 0);
    }
    const sorted = sorter.finish();
    sheets.push(sorted);
    if ((count += sorted.records.length) > mostRows) throw tooManyRows(mostRows);
  }

  const rows = sheets.flatMap(({ records }) => records);
  for (const [done, row] of rows.entries()) {
    if (!row.overflows) columns.forEach(({ survey }, at) => survey.add(row.cells[at]));
    await run.advance('reading', done, rows.length);
  }
  const { layout, headers } = start;
  const facts = { layout, headers, columns, delimiter, options: run.options, business: run.actor.business };
  const table = {
    sheet,
    columns,
    rows,
    skipped,
    warnings,
    leftOut: leftOut.list(),
    statedTotals: [],
    ...decideConventions(facts),
  };
  return table.questions.length > 0
    ? table
    : { ...table, statedTotals: await statedTotals(run, table, sheets) };
}

function tooManyRows(max: number): Refusal {
  return new Refusal({ code: 'tooManyRows', field: 'file', params: { max } });
}
