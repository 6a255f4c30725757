import { isBlank, textOf, type Cell, type Merge, type SheetRow } from './cell';
import { readWrittenDate } from './dates';
import { MOST_COLUMNS } from './delimited';
import { bareKey } from './measures';
import { readWrittenNumber } from './numbers';

/* A header that takes several rows: groups over their columns, or a row of units below the names. */

export function isFigure(cell: Cell): boolean {
  return typeof cell !== 'string' || readWrittenNumber(cell) !== undefined;
}

export function filledCells({ cells }: SheetRow): Cell[] {
  return cells.filter((cell) => !isBlank(cell));
}

/** Whether a row has words only, as headers do. */
export function isWordy({ cells }: SheetRow): boolean {
  return cells.every(
    (cell) => typeof cell === 'string' && (!/\d/.test(cell) || !(isFigure(cell) || readWrittenDate(cell))),
  );
}

/** As in `Plate: ABC-123`. */
export function hasLabels({ cells }: SheetRow): boolean {
  return cells.some((cell) => typeof cell === 'string' && /:(\s|$)|：/.test(cell));
}

/** A unit, a currency, a date's pattern such as `dd/mm/yyyy`, or any remark in brackets. */
function isUnit(text: string): boolean {
  return (
    /[\p{L}\p{Sc}%]/u.test(text) &&
    (bareKey(text) === '' || /^[dmyagjh]{2,4}([-/.:][dmyagjst]{2,4}){1,2}$/i.test(text))
  );
}

export function isUnitsRow(row: SheetRow): boolean {
  return filledCells(row).every((cell) => isUnit(textOf(cell)));
}

/** One column's header, from the top row down. */
export type HeaderParts = string[];

/**
 * The headers of some rows, by column. A group's name holds for the columns that it is merged over. A text file keeps
 * no merges, and leaves the rest of the group blank.
 */
export function stackHeaders(rows: readonly SheetRow[], merges: readonly Merge[]): HeaderParts[] {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (): HeaderParts => []);
  for (const [level, row] of rows.entries()) {
    // Each column looks through these, and only a damaged workbook has more of them than columns.
    const spans = merges.filter(({ top }) => top === row.number).slice(0, MOST_COLUMNS);
    const hasBelow = (at: number): boolean => rows.slice(level + 1).some(({ cells }) => !isBlank(cells[at]));
    const startsAbove = (at: number): boolean =>
      rows.slice(0, level).some(({ cells }) => !isBlank(cells[at]));
    const isUnits = level > 0 && isUnitsRow(row);
    let group = { text: '', end: 0 };
    for (const [at, parts] of columns.entries()) {
      const own = textOf(row.cells[at]);
      if (own) {
        const span = spans.find(({ left }) => left === at);
        group = {
          text: own,
          end: span?.right ?? (spans.some(({ left, right }) => right > left) ? at : width),
        };
      } else if (at > group.end || !hasBelow(at) || !hasBelow(at - 1) || startsAbove(at))
        group = { text: '', end: 0 };
      const { text } = group;
      if (!text || parts.includes(text)) continue;
      parts.push(isUnits && parts.length > 0 && !/^[([]/.test(text) ? `(${text})` : text);
    }
  }
  return columns;
}
