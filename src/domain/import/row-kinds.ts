import { isBlank, isPlaceholder, textOf, type Cell, type SheetRow } from './cell';
import { DECIMAL_MARKS, type DecimalMark } from './contract';
import { isFigure, type TableStart } from './find-header';
import type { Target } from './layout';
import type { Mapping } from './match-columns';
import { readWrittenNumber } from './numbers';
import { isSummaryCaption, wordKey } from './words';

/** Makes the test for rows inside a table that are no records: totals, a repeated header, a car wash. */
export function skippedRowTest(
  { headers }: TableStart,
  targets: readonly Target[],
  mapping: Mapping,
): (row: SheetRow) => boolean {
  const mapped = targets.flatMap((target) => {
    const index = mapping.get(target.name);
    return index === undefined ? [] : [{ ...target, index }];
  });
  const dated = mapped.find(({ kind, required }) => required && (kind === 'date' || kind === 'instant'));
  const skipping = mapped.filter(({ skips }) => skips);

  const isTotals = ({ cells }: SheetRow): boolean => {
    // A fill at a station named Total has a date.
    const date = dated && cells[dated.index];
    if (!isPlaceholder(date) && !isSummaryCaption(textOf(date))) return false;
    const filled = cells.filter((cell) => !isPlaceholder(cell));
    if (!filled.some((cell) => typeof cell === 'string' && isSummaryCaption(cell))) return false;
    const isCaptionOrFigure = filled.every((cell) => isFigure(cell) || isSummaryCaption(textOf(cell)));
    // With no date to go by, a name such as Total Norte needs more than its first word to be a caption.
    const isBareCaption = filled.length > 1 && !textOf(filled[0]).includes(' ');
    return isCaptionOrFigure && (dated !== undefined || isBareCaption);
  };
  const isHeader = ({ cells }: SheetRow): boolean =>
    headers.length > 1 && headers.every(({ text }, index) => textOf(cells[index]) === text);

  return (row) =>
    isTotals(row) ||
    isHeader(row) ||
    skipping.some(({ skips, index }) => skips?.includes(wordKey(textOf(row.cells[index]))));
}

/**
 * Makes the test for a row of a text file that has more cells than its table, as when `60,28` is written between
 * commas. Its values are then under the wrong headers.
 */
export function overflowTest(
  { headers }: TableStart,
  firstRows: readonly SheetRow[],
): (row: SheetRow) => boolean {
  // Some programs end every row but the header with a delimiter.
  const isPadded = firstRows.length > 1 && firstRows.every(({ cells }) => cells.length !== headers.length);
  return ({ cells }) =>
    cells.length > headers.length && !(isPadded && cells.slice(headers.length).every(isBlank));
}

type Cells = readonly (Cell | undefined)[];

function valueOf(cell: Cell | undefined, mark: DecimalMark): number {
  return (typeof cell === 'string' ? readWrittenNumber(cell)?.[mark] : Number(cell)) || 0;
}

/** Whether the last row is one of totals with no caption: it has no date and no word, and a column adds up to it. */
export function endsWithSums(targets: readonly Target[], rows: readonly { cells: Cells }[]): boolean {
  const last = rows.at(-1)?.cells ?? [];
  const dated = targets.findIndex(
    ({ kind, required }) => required && (kind === 'date' || kind === 'instant'),
  );
  if (rows.length < 3 || dated < 0 || !isPlaceholder(last[dated])) return false;
  if (!last.every((cell) => cell === undefined || isPlaceholder(cell) || isFigure(cell))) return false;
  const addsUp = (at: number, mark: DecimalMark): boolean => {
    const total = valueOf(last[at], mark);
    const sum = rows.slice(0, -1).reduce((partial, { cells }) => partial + valueOf(cells[at], mark), 0);
    return total > 0 && Math.abs(sum - total) < 0.01;
  };
  return targets.some(({ kind }, at) => kind === 'number' && DECIMAL_MARKS.some((mark) => addsUp(at, mark)));
}
