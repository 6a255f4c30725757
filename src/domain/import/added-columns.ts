import type { Cell, SheetRow } from './cell';
import { readWrittenDate } from './dates';
import { isDatedTarget, type SheetFormat, type TableStart } from './find-header';
import { isFigure } from './header-rows';
import { PERIOD_PARTS, periodOfSheet, type Period } from './named-period';
import { isPeriod, isPlate, VEHICLE_TARGETS, vehiclesNamedIn } from './named-vehicle';

/* What a table says once, outside its rows, becomes a column that can be mapped like any other. */

export interface FoundTable {
  /** Of its sheet. */
  name?: string;
  start: TableStart;
  /** The sheet's first rows, and those of them that are under the header. */
  head: SheetRow[];
  firstRows: SheetRow[];
}

function titlesOf({ head, start }: FoundTable): SheetRow[] {
  return head.filter(({ number }) => number < (start.headerRows[0]?.number ?? 0));
}

/** Where a table with no column for the vehicle names it, and the target of that name if it is one for sure. */
export function findVehicle(
  { targets }: SheetFormat,
  chosen: FoundTable[],
): { title?: { target: string; label: string }; target?: string } | undefined {
  const has = (name: string): boolean => targets.some((target) => target.name === name);
  const isNamed = chosen.some(({ start }) =>
    VEHICLE_TARGETS.some((name) => start.mapping.has(name) || name in start.constants),
  );
  if (isNamed || !has('vehicleId') || !targets.some(isDatedTarget)) return undefined;
  const usable = (target: string): string => (has(target) ? target : 'vehicleId');

  const titles = chosen
    .flatMap((table) => [...titlesOf(table), ...table.firstRows.slice(0, 1)])
    .flatMap((row) => vehiclesNamedIn(targets, row));
  const title = titles.find(({ target }) => target === 'plateNumber') ?? titles[0];
  const names = [...new Set(chosen.flatMap(({ name, firstRows }) => (firstRows.length > 0 && name) || []))];
  const arePlates = names.length > 0 && names.every(isPlate);
  if (title && (title.target === 'plateNumber' || !arePlates)) return { title, target: usable(title.target) };
  if (arePlates) return { target: usable('plateNumber') };
  // Sheets numbered up to 12 may be months.
  const arePeriods = names.some(isPeriod) || names.every((name) => Number(name) <= 12);
  // Where a row may have no vehicle, as in a statement, the sheets may be anything.
  const isSure = !arePeriods && targets.some(({ name, required }) => name === 'vehicleId' && required);
  return names.length > 1 ? { target: isSure ? 'vehicleId' : undefined } : undefined;
}

/** Where no row has a whole date: the parts of it that no column has and the sheets name, and each sheet's period. */
export function findPeriods(
  { targets }: SheetFormat,
  chosen: FoundTable[],
): { parts: (keyof Period)[]; bySheet: Period[] } {
  const isDate = (cell: Cell): boolean =>
    typeof cell === 'object' || (!isFigure(cell) && readWrittenDate(cell) !== undefined);
  const isDated = ({ firstRows }: FoundTable): boolean =>
    firstRows.slice(0, 5).some(({ cells }) => cells.some(isDate));
  if (!targets.some(({ name }) => name === 'month') || chosen.some(isDated))
    return { parts: [], bySheet: [] };
  const bySheet = chosen.map((table) => periodOfSheet(table.name ?? '', titlesOf(table)));
  const isWritten = (part: string): boolean => chosen.some(({ start }) => start.mapping.has(part));
  const isNamed = bySheet.some(({ month, year }) => month ?? year);
  return { parts: PERIOD_PARTS.filter((part) => isNamed && !isWritten(part)), bySheet };
}
