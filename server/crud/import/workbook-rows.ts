import type { Cell, SheetRow } from '@/domain/import/cell';
import { fromExcelDays } from '@/domain/import/dates';
import { MOST_COLUMNS } from '@/domain/import/delimited';
import type { Workbook } from './workbook';
import { CellText, parseInPieces } from './xml-events';
import type { ZipPart } from './zip-parts';

const LAST_EXCEL_DAY = 2_958_465;

function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) column = column * 26 + reference.charCodeAt(at) - 64;
  return column - 1;
}

function cellOf(
  { strings, styles, epoch }: Workbook,
  { t: type, s }: Record<string, string>,
  text: string,
): Cell {
  if (text === '') return '';
  if (type === 's') return strings[Number(text)] ?? '';
  if (type === 'b') return text === '1' ? 'TRUE' : 'FALSE';
  const value = Number(text);
  if ((type && type !== 'n') || !Number.isFinite(value)) return text;
  const style = styles[Number(s)] ?? 'plain';
  if ((style === 'date' || style === 'dateTime') && value >= 0 && value <= LAST_EXCEL_DAY) {
    return { date: new Date(epoch + fromExcelDays(value)), hasTime: style === 'dateTime' || value % 1 !== 0 };
  }
  // Excel shows 15 digits, and keeps a few more that are noise.
  const shown = style === 'percent' ? value * 100 : value;
  return Number.isInteger(shown) ? shown : Number(shown.toPrecision(15));
}

/** A sheet's rows, some at a time. A formula gives the value that was saved with it. */
export async function* workbookRows(workbook: Workbook, part: ZipPart): AsyncGenerator<SheetRow[]> {
  const rows: SheetRow[] = [];
  const text = new CellText();
  let row: SheetRow = { number: 0, cells: [] };
  let cell: Record<string, string> = {};
  let column = -1;
  const pieces = parseInPieces(part, {
    open(name, attributes) {
      text.open(name);
      if (name === 'row') {
        row = { number: Number(attributes().r) || row.number + 1, cells: [] };
        column = -1;
      } else if (name === 'c') {
        cell = attributes();
        column = cell.r ? columnOf(cell.r) : column + 1;
      }
    },
    text: (piece) => text.add(piece),
    close(name) {
      text.close(name);
      if (name === 'row') rows.push(row);
      const value = name === 'c' ? cellOf(workbook, cell, text.take()) : '';
      if (value === '' || column < 0 || column >= MOST_COLUMNS) return;
      while (row.cells.length < column) row.cells.push('');
      row.cells[column] = value;
    },
  });
  while (!(await pieces.next()).done) yield rows.splice(0);
  yield rows;
}
