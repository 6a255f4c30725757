import type { Cell, Merge, SheetRow } from '@/domain/import/cell';
import { MOST_COLUMNS } from '@/domain/import/delimited';
import { numberCell, type NumberStyle } from './workbook-cells';
import { CellText, parseInPieces } from './xml-events';
import { tooLarge, type ZipPart } from './zip-parts';

/** What a workbook's sheets depend on. */
export interface SharedParts {
  strings: string[];
  styles: NumberStyle[];
  countsFrom1904: boolean;
}

const MOST_MERGES = 500_000;
const LAST_ROW = 2 ** 20;

function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++)
    column = column * 26 + (reference.charCodeAt(at) & 31);
  return column - 1;
}

function mergeOf(range = ''): Merge {
  const [from = '', to = from] = range.split(':');
  const rowOf = (reference: string): number => Number(reference.replace(/\D/g, ''));
  return { top: rowOf(from), bottom: rowOf(to), left: columnOf(from), right: columnOf(to) };
}

function cellOf(shared: SharedParts, { t: type, s = '0' }: Record<string, string>, text: string): Cell {
  if (text.trim() === '') return '';
  if (type === 's') return shared.strings[Number(text)] ?? '';
  if (type === 'b') return text === '1' || text === 'true' ? 'TRUE' : 'FALSE';
  const value = Number(text);
  if ((type && type !== 'n') || !Number.isFinite(value)) return text;
  return numberCell(value, shared.styles[Number(s)] ?? 'plain', shared.countsFrom1904);
}

/** A sheet's rows, some at a time. A formula gives the value that was saved with it. Adds to `merges` at the end. */
export async function* workbookRows(
  shared: SharedParts,
  part: ZipPart,
  merges: Merge[],
): AsyncGenerator<SheetRow[]> {
  const rows: SheetRow[] = [];
  const text = new CellText();
  let row: SheetRow = { number: 0, cells: [] };
  let cell: Record<string, string> = {};
  let column = -1;
  const pieces = parseInPieces(part, {
    open(name, attributes) {
      text.open(name);
      if (name === 'row') {
        // Rows are told apart by their numbers, so these only rise.
        row = { number: Math.max(Math.trunc(Number(attributes().r)) || 0, row.number + 1), cells: [] };
        column = -1;
        if (row.number > LAST_ROW) throw tooLarge();
      } else if (name === 'c') {
        cell = attributes();
        column = cell.r ? columnOf(cell.r) : column + 1;
      } else if (name === 'mergeCell' && merges.push(mergeOf(attributes().ref)) > MOST_MERGES)
        throw tooLarge();
    },
    text: (piece) => text.add(piece),
    close(name) {
      text.close(name);
      if (name === 'row') rows.push(row);
      if (name !== 'c') return;
      const { value, inline } = text.take();
      // Some programs write both. The value is the cell's, unless the cell says that it is text.
      const read = inline && (cell.t === 'inlineStr' || !value) ? inline : cellOf(shared, cell, value);
      if (read === '' || column < 0 || column >= MOST_COLUMNS) return;
      while (row.cells.length < column) row.cells.push('');
      row.cells[column] = read;
    },
  });
  while (!(await pieces.next()).done) yield rows.splice(0);
  yield rows;
}
