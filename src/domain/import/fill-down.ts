import { isBlank, textOf, type Cell } from './cell';
import { readWrittenDate } from './dates';

/* People write a date or a vehicle once, and leave the cells below it blank, or put a ditto mark in them. */

interface Row {
  number: number;
  cells: (Cell | undefined)[];
  /** It is no record, but a heading may still say what the rows below are for. */
  code?: string;
}

const DITTO = /^\s*("|''|“|”|〃|idem|ídem|id\.|ditto|同上)\s*$/i;

/** Fewer blanks than this share of the rows are values that someone forgot. */
const LEAST_BLANK_SHARE = 0.2;

function keyOf({ cells }: Row, group: readonly number[]): string {
  return group.map((at) => textOf(cells[at])).join('');
}

/** Where a value is written once, blanks are many, and a value hardly ever follows itself. */
function isWrittenOnce(records: readonly Row[], group: readonly number[], leastBlanks: number): boolean {
  const blanks = records.filter(({ cells }) => group.every((at) => isBlank(cells[at]))).length;
  if (blanks < Math.max(leastBlanks, records.length * LEAST_BLANK_SHARE)) return false;
  const keys = records.map((row) => keyOf(row, group));
  return keys.filter((key, at) => key !== '' && key === keys[at - 1]).length * 4 <= blanks;
}

/** `dates` and `vehicles` are positions of cells. A plate and a number name one vehicle, so they are taken together. */
export function fillDown(
  rows: readonly Row[],
  { dates, vehicles }: { dates: number[]; vehicles: number[] },
  onFilled: (number: number, at: number) => void,
): void {
  const records = rows.filter(({ code }) => !code);
  // One missing date of one vehicle is likelier forgotten than the same day's second fill.
  const hasSeveralVehicles = records.some(
    (row) => ![keyOf(records[0] ?? row, vehicles), ''].includes(keyOf(row, vehicles)),
  );
  // A row that takes its date from the one above goes on with that one's vehicle too.
  const continuing = new Set<Row>();
  for (const group of [...dates.map((at) => [at]), vehicles]) {
    const [first] = group;
    if (first === undefined) continue;
    const isDate = group !== vehicles;
    const fillsBlanks = isWrittenOnce(records, group, isDate && !hasSeveralVehicles ? 2 : 1);
    let above: Row | undefined;
    for (const row of rows) {
      const { cells, code } = row;
      const isDitto = group.some((at) => typeof cells[at] === 'string' && DITTO.test(cells[at]));
      if (!isDitto && !group.every((at) => isBlank(cells[at]))) {
        const cell = cells[first] ?? '';
        if (!code || !isDate || typeof cell === 'number' || readWrittenDate(cell)) above = row;
      } else if (above && !code && (isDitto || fillsBlanks || (!isDate && continuing.has(row)))) {
        continuing.add(row);
        for (const at of group) cells[at] = above.cells[at];
        if (!isDitto) onFilled(row.number, first);
      }
    }
  }
}
