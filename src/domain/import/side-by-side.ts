import type { FoundTable } from './added-columns';
import { isBlank, textOf, type Merge, type SheetRow } from './cell';
import { findHeader, isDatedTarget, type SheetFormat } from './find-header';
import { isSameShape } from './same-shape';

/** From the first position, up to the second. */
export type ColumnRange = readonly [number, number];

type Table = FoundTable & { merges: Merge[]; range?: ColumnRange };

export function within(rows: SheetRow[], range: ColumnRange | undefined): SheetRow[] {
  if (!range) return rows;
  return rows
    .map(({ number, cells }) => ({ number, cells: cells.slice(...range) }))
    .filter(({ cells }) => !cells.every(isBlank));
}

/** A sheet may hold the same table several times across, for each month or vehicle. Each has its own column of dates. */
export function splitSideBySide<Found extends Table>(format: SheetFormat, table: Found): Found[] {
  const { headers, mapping, headerRows } = table.start;
  const dateAt = mapping.get(format.targets.find(isDatedTarget)?.name ?? '') ?? -1;
  const { cells = [] } = headerRows.findLast((row) => !isBlank(row.cells[dateAt])) ?? {};
  const dates = cells.flatMap((cell, at) => (textOf(cell) === textOf(cells[dateAt]) ? at : []));
  const [first = 0] = dates;
  // As many columns come before each table's date as before the first one's.
  const lead = first - headers.findIndex(({ text }) => text);
  const starts = dates.map((at, position) => (position === 0 ? 0 : at - lead));
  if (starts.length < 2) return [table];

  const parts = starts.flatMap((from, position): Found[] => {
    const range = [from, starts[position + 1] ?? headers.length] as const;
    const head = within(table.head, range);
    const merges = table.merges
      .filter(({ left }) => left >= from && left < range[1])
      .map((merge) => ({ ...merge, left: merge.left - from, right: merge.right - from }));
    const start = findHeader(format, head, merges);
    if (!start || start.mapping.size < 3) return [];
    return [
      {
        ...table,
        range,
        head,
        merges,
        start,
        firstRows: head.filter(({ number }) => number > start.lastAbove),
      },
    ];
  });
  const areAlike = parts.every(({ start }) => isSameShape(format.targets, parts[0]?.start ?? start, start));
  return parts.length === starts.length && areAlike ? parts : [table];
}
