import { isPlaceholder, type Cell } from './cell';
import { DECIMAL_MARKS, type DecimalMark } from './contract';
import { isFigure } from './find-header';
import type { Target } from './layout';
import { readWrittenNumber } from './numbers';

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
