import type { Problem } from '@/domain/problem';
import { isBlank, textOf, type Cell, type Merge, type SheetRow } from './cell';
import { readWrittenDate } from './dates';
import { headerAt, isDatedTarget, sectionOf, type SheetFormat, type TableStart } from './find-header';
import { filledCells, hasLabels, isFigure, isWordy } from './header-rows';
import { periodAfter, type Period } from './named-period';
import { vehiclesNamedIn, type NamedVehicle } from './named-vehicle';
import { alignColumns, isSameShape, type Shape } from './same-shape';
import { isSummaryCaption } from './words';

/** A sheet's row with its cells under the columns of the table that is read. */
export interface PlacedRow extends SheetRow {
  /** Why it is no part of the table. Its cells are then as they were written. */
  outside?: Problem['code'];
  /** By column, what a blank cell stands for: the one above that it is merged with, or what a title names. */
  inherited?: Cell[];
  /** It has more cells than its table, as when `60,28` is written between commas. */
  overflows?: boolean;
  /** Of a header further down: its columns that the table lacks. */
  extraColumns?: string[];
}

export interface SheetPlan {
  format: SheetFormat;
  /** The columns that every sheet's rows are put under. */
  table: Shape;
  start: TableStart;
  merges: readonly Merge[];
  overflows(row: SheetRow, width: number): boolean;
  /** Where rows are dated in part: the sheet's period, and the columns that were added for it. */
  period?: { first: Period; columns: { name: keyof Period; index: number }[] };
  /** Where the vehicle is named outside the table, it gets a last column. */
  vehicle?: { sheetName: string } | Pick<NamedVehicle, 'target' | 'label'>;
}

const LONGEST_HEADER = 200;

/** Trying a row as a header is slow, so a sheet of nothing but words is not tried to its end. */
const MOST_FALSE_HEADERS = 300;

/** Every cell that is tried as a header costs by its length. */
export function clipped({ number, cells }: SheetRow): SheetRow {
  return {
    number,
    cells: cells.map((cell) => (typeof cell === 'string' ? cell.slice(0, LONGEST_HEADER) : cell)),
  };
}

function isRepeated({ cells }: SheetRow, header: SheetRow): boolean {
  return header.cells.length > 1 && header.cells.every((cell, at) => textOf(cell) === textOf(cells[at]));
}

/** Goes down one sheet, through titles, headers that come again and sections of other things. */
export class SheetWalker {
  #block: TableStart;
  #positions: (number | undefined)[];
  #isElsewhere = false;
  #falseHeaders = 0;
  #previous: SheetRow = { number: 0, cells: [] };
  #vehicle: string;
  #period: Period;
  readonly #mergesByTop = new Map<number, Merge[]>();
  readonly #merged = new Map<number, { bottom: number; cell: Cell }>();
  readonly #isDated: boolean;

  constructor(private readonly plan: SheetPlan) {
    const { table, start, merges, vehicle, format } = plan;
    this.#block = start;
    this.#period = plan.period?.first ?? {};
    this.#positions = alignColumns(table, start);
    this.#vehicle = vehicle && 'sheetName' in vehicle ? vehicle.sheetName : '';
    this.#isDated = format.targets.some(isDatedTarget);
    for (const merge of merges.filter(({ top, bottom }) => bottom > top)) {
      if (!this.#mergesByTop.get(merge.top)?.push(merge)) this.#mergesByTop.set(merge.top, [merge]);
    }
  }

  /** Takes each row that is not blank, with the few after it. The table's own header gives nothing. */
  place(row: SheetRow, following: () => SheetRow[]): PlacedRow | undefined {
    const { start } = this.plan;
    if (start.headerRows.some(({ number }) => number === row.number)) return undefined;
    const placed =
      row.number <= start.lastAbove ? this.#above(row) : (this.#outside(row, following) ?? this.#inside(row));
    this.#previous = row;
    return placed;
  }

  #above(row: SheetRow): PlacedRow {
    this.#takeVehicle(row);
    return { ...row, outside: 'aboveTable' };
  }

  #takeVehicle(row: SheetRow): boolean {
    const { vehicle, format } = this.plan;
    if (!vehicle || 'sheetName' in vehicle) return false;
    const named = vehiclesNamedIn(format.targets, clipped(row));
    const found = named.find(({ target }) => target === vehicle.target);
    // A heading that names its vehicle in another way must not leave its rows to the vehicle before.
    if (found || row.number > this.plan.start.lastAbove)
      this.#vehicle = (found ?? named[0])?.value ?? this.#vehicle;
    return named.length > 0;
  }

  #outside(row: SheetRow, following: () => SheetRow[]): PlacedRow | undefined {
    const { start, vehicle } = this.plan;
    if (start.isInSection) {
      this.#isElsewhere ||= sectionOf(row) !== undefined;
      return this.#isElsewhere ? { ...row, outside: 'otherSection' } : undefined;
    }
    if (row.number <= this.#block.lastAbove) return { ...row, outside: 'repeatedHeader' };
    if (start.headerRows.some((header) => isRepeated(row, header))) {
      this.#enter(start);
      return { ...row, outside: 'repeatedHeader' };
    }
    const period = this.plan.period && periodAfter(row, this.#period);
    if (period && !isSummaryCaption(textOf(filledCells(row)[0]))) {
      this.#period = period;
      return { ...row, outside: 'unreadNote' };
    }
    if (vehicle && 'target' in vehicle && this.#mayBeHeading(row) && this.#takeVehicle(row))
      return { ...row, outside: 'headingRow' };
    return (
      this.#laterHeader(row, following) ??
      (this.#isElsewhere ? { ...row, outside: 'otherSection' } : undefined)
    );
  }

  #mayBeHeading(row: SheetRow): boolean {
    const filled = filledCells(row);
    const isCaption = (cell: Cell): boolean =>
      typeof cell === 'string' && isSummaryCaption(cell.slice(0, LONGEST_HEADER));
    const isLabel = typeof filled[0] === 'string' && /^\D+[:：]/.test(filled[0].slice(0, 40));
    return (isLabel || filled.filter(isFigure).length < 2) && !filled.some(isCaption);
  }

  #enter(block: TableStart): void {
    this.#block = block;
    this.#positions = alignColumns(this.plan.table, block);
    this.#isElsewhere = false;
  }

  #laterHeader(row: SheetRow, following: () => SheetRow[]): PlacedRow | undefined {
    const { format, table } = this.plan;
    if (this.#falseHeaders > MOST_FALSE_HEADERS || !isWordy(row) || hasLabels(row)) return undefined;
    const isSetApart = this.#previous.number < row.number - 1 || filledCells(this.#previous).length === 1;
    const filled = filledCells(row).length;
    if (filled < 2 || !(isSetApart || this.#isDated)) return undefined;
    const below = following();
    const found = headerAt(format, [row, ...below].map(clipped));
    const known = found.mapping.size;
    // A record may have a word or two that are also headers.
    const isHeader =
      isSetApart && this.#isDated ? known >= (filled > 2 ? 1 : 2) : known >= 2 && known * 2 > filled;
    if (!isHeader) {
      this.#falseHeaders++;
      return undefined;
    }
    if (this.#goesOn(found, below[0])) return { ...row, outside: 'unreadNote' };
    if (!isSameShape(format.targets, table, found)) {
      this.#isElsewhere = true;
      return { ...row, outside: 'otherSection' };
    }
    this.#enter(found);
    const extraColumns = found.headers.flatMap(
      ({ text }, at) => (this.#positions[at] === undefined && text) || [],
    );
    return { ...row, outside: 'repeatedHeader', extraColumns };
  }

  /** Whether the table's dates go on under what looked like a header, and has none for them. It was only a heading. */
  #goesOn({ mapping }: TableStart, next: SheetRow | undefined): boolean {
    const name = this.plan.format.targets.find(isDatedTarget)?.name ?? '';
    const cell = next?.cells[this.#block.mapping.get(name) ?? -1];
    return (
      !this.#isElsewhere &&
      !mapping.has(name) &&
      typeof cell !== 'number' &&
      readWrittenDate(cell ?? '') !== undefined
    );
  }

  #arranged(cells: readonly Cell[]): Cell[] {
    const arranged = this.plan.table.headers.map((): Cell => '');
    for (const [from, to] of this.#positions.entries())
      if (to !== undefined) arranged[to] = cells[from] ?? '';
    return arranged;
  }

  #inside(row: SheetRow): PlacedRow {
    const { number, cells } = row;
    const { vehicle, period, overflows } = this.plan;
    const width = this.#block.headers.length;
    const placed: PlacedRow = { number, cells: this.#arranged(cells) };
    if (vehicle) placed.cells.push('');
    if (overflows(row, width))
      Object.assign(placed, { overflows: true, cells: [...placed.cells, ...cells.slice(width)] });

    const inherited: Cell[] = [];
    for (const [at, { bottom, cell }] of this.#merged) {
      if (bottom < number) this.#merged.delete(at);
      else inherited[at] = cell;
    }
    if (vehicle ?? period ?? inherited.length > 0) {
      placed.inherited = [...this.#arranged(inherited), this.#vehicle];
      for (const { name, index } of period?.columns ?? []) placed.inherited[index] = this.#period[name] ?? '';
    }
    for (const { left, bottom } of this.#mergesByTop.get(number) ?? []) {
      if (!isBlank(cells[left])) this.#merged.set(left, { bottom, cell: cells[left] ?? '' });
    }
    return placed;
  }
}
