import { columnLetters, isBlank, textOf, type Cell, type SheetRow } from './cell';
import { readWrittenDate } from './dates';
import { OTHER_LAYOUT, type Layout, type Target } from './layout';
import { hasSignature, matchColumns, readHeader, type Header } from './match-columns';
import { readWrittenNumber } from './numbers';
import { wordKey } from './words';

/** What a kind of file may hold. */
export interface SheetFormat {
  targets: readonly Target[];
  /** Other products' layouts. */
  layouts: readonly Layout[];
  /** Our own sheet in each language, with the headers of its template. */
  ownLayouts: readonly (Layout & { template: readonly string[] })[];
}

export interface TableStart {
  layout: Layout;
  headers: Header[];
  /** How many of the rows that were searched come before the first record. */
  rowsAbove: number;
  hasHeaderRow: boolean;
  isInSection: boolean;
  /** By target, what holds for every row. */
  constants: Record<string, string>;
  /** The higher, the more likely it is that this is the table to import. */
  score: number;
}

/** How far down a header is looked for. */
const MOST_TITLE_ROWS = 30;

/** A sheet with this share of a template's headers is our own. */
const OWN_SHARE = 0.75;

export function sectionOf({ cells }: SheetRow): string | undefined {
  const [first] = cells;
  const isTitle = typeof first === 'string' && first.startsWith('##') && cells.slice(1).every(isBlank);
  return isTitle ? wordKey(first) : undefined;
}

export function isFigure(cell: Cell): boolean {
  return typeof cell !== 'string' || readWrittenNumber(cell) !== undefined;
}

function filledCells({ cells }: SheetRow): Cell[] {
  return cells.filter((cell) => !isBlank(cell));
}

function isData(row: SheetRow): boolean {
  const cells = filledCells(row);
  return cells.filter((cell) => isFigure(cell) || readWrittenDate(cell)).length * 2 >= cells.length;
}

function layoutOf(format: SheetFormat, headers: Header[], section: string | undefined): Layout {
  const isOwn = ({ template }: { template: readonly string[] }): boolean =>
    template.filter((name) => hasSignature({ ...OTHER_LAYOUT, signature: [name] }, headers)).length >=
    template.length * OWN_SHARE;
  return (
    format.layouts.find((layout) => layout.section?.test(section ?? '') ?? hasSignature(layout, headers)) ??
    format.ownLayouts.find(isOwn) ??
    OTHER_LAYOUT
  );
}

function constantsOf({ constants = {} }: Layout, above: readonly SheetRow[]): Record<string, string> {
  const [names, values] = above.filter((row) => sectionOf(row) === undefined).slice(-2);
  return Object.fromEntries(
    Object.entries(constants).flatMap(([target, header]) => {
      const value = textOf(values?.cells[names?.cells.findIndex((cell) => textOf(cell) === header) ?? -1]);
      return value ? [[target, value]] : [];
    }),
  );
}

function startAt(format: SheetFormat, rows: readonly SheetRow[], row: SheetRow, index: number): TableStart {
  const above = rows[index - 1];
  const section = above && sectionOf(above);
  const headers = row.cells.map((cell) => readHeader(textOf(cell)));
  const layout = layoutOf(format, headers, section);
  const matches = matchColumns(format.targets, headers, layout).size;
  return {
    layout,
    headers,
    rowsAbove: index + 1,
    hasHeaderRow: true,
    isInSection: section !== undefined,
    constants: constantsOf(layout, rows.slice(0, index)),
    score: matches + (layout === OTHER_LAYOUT ? 0 : 100),
  };
}

/** With no header that we know, the table starts at its first wide row, which may be a record already. */
function unknownStart(format: SheetFormat, rows: readonly SheetRow[]): TableStart | undefined {
  const widest = Math.max(...rows.map((row) => filledCells(row).length));
  const index = rows.findIndex((row) => filledCells(row).length > widest * 0.6);
  const row = rows[index];
  if (!row || widest < 2) return undefined;
  const start = { ...startAt(format, rows, row, index), score: 0 };
  if (!isData(row)) return start;
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const headers = Array.from({ length: width }, (_, at) => ({ ...readHeader(''), text: columnLetters(at) }));
  return { ...start, headers, rowsAbove: index, hasHeaderRow: false };
}

/** Finds the table among a sheet's first rows that are not empty: past titles, and in the right section. */
export function findHeader(format: SheetFormat, rows: readonly SheetRow[]): TableStart | undefined {
  const widest = Math.max(...rows.map((row) => filledCells(row).length));
  let best: TableStart | undefined;
  for (const [index, row] of rows.slice(0, MOST_TITLE_ROWS).entries()) {
    if (sectionOf(row) !== undefined || isData(row)) continue;
    const start = startAt(format, rows, row, index);
    // A title above a wider table is not taken for the header just because it has one known word.
    const isTitle = start.score < 2 && filledCells(row).length * 2 <= widest;
    if (!isTitle && start.score > (best?.score ?? 0)) best = start;
    if (best?.layout.name) break;
  }
  return best ?? unknownStart(format, rows);
}
