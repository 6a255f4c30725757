import { columnLetters, isBlank, textOf, type Cell, type Merge, type SheetRow } from './cell';
import { readWrittenDate } from './dates';
import { filledCells, hasLabels, isFigure, isUnitsRow, isWordy, stackHeaders } from './header-rows';
import { OTHER_LAYOUT, type Layout, type Target } from './layout';
import {
  hasSignature,
  matchColumns,
  readHeader,
  type Header,
  type Mapping,
  type Sample,
} from './match-columns';
import { isSameShape } from './same-shape';
import { wordKey } from './words';

/** What a kind of file may hold. */
export interface SheetFormat {
  targets: readonly Target[];
  /** Other products' layouts. */
  layouts: readonly Layout[];
  /** Our own sheet in each language, with the headers of its template. */
  ownLayouts: readonly (Layout & { template: readonly string[] })[];
  /** Makes the function that takes what must never be shown or stored out of a table's rows, if it has any such. */
  conceal?(headers: readonly Header[]): ((cells: Cell[]) => Cell[]) | undefined;
  /** Corrects a mapping that was made from the headers, by the values of the first rows. */
  weigh?(mapping: Mapping, sample: Sample): void;
}

export interface TableStart {
  layout: Layout;
  headers: Header[];
  /** By the headers alone. */
  mapping: Mapping;
  /** The rows that the headers were read from. A table may have none. */
  headerRows: SheetRow[];
  /** The number of the last row above the records. */
  lastAbove: number;
  isInSection: boolean;
  /** By target, what holds for every row. */
  constants: Record<string, string>;
  /** The higher, the more likely it is that this is the table to import. */
  score: number;
}

/** Further down than this, a header is looked for only where a section starts. */
const MOST_TITLE_ROWS = 30;
const MOST_HEADER_ROWS = 3;

/** The search ends once it has tried this many cells as headers. */
const MOST_TRIED_CELLS = 3000;

/** A sheet with this share of a template's headers is our own. */
const OWN_SHARE = 0.75;

/** What these add to the score, where any other known column adds 1. */
const TELLING_COLUMN = 6;
const KNOWN_LAYOUT = 100;

export function sectionOf({ cells }: SheetRow): string | undefined {
  const [first] = cells;
  const isTitle = typeof first === 'string' && first.startsWith('##') && cells.slice(1).every(isBlank);
  return isTitle ? wordKey(first) : undefined;
}

/** Whether each record has a date, so that a row of words alone cannot be one. */
export function isDatedTarget({ kind, required }: Target): boolean {
  return required === true && (kind === 'date' || kind === 'instant');
}

function isData(row: SheetRow): boolean {
  const cells = filledCells(row);
  return cells.filter((cell) => isFigure(cell) || readWrittenDate(cell)).length * 2 >= cells.length;
}

function layoutOf(format: SheetFormat, headers: Header[], section: string | undefined): Layout {
  const countOf = (names: readonly string[]): number =>
    names.filter((name) => hasSignature({ ...OTHER_LAYOUT, signature: [name] }, headers)).length;
  // An export lacks the columns that its business does not use, but has no others.
  const isOwn = ({ template, ignored = [] }: SheetFormat['ownLayouts'][number]): boolean => {
    const share = countOf(template) / template.length;
    return share >= OWN_SHARE || (share > 0.5 && headers.length > 8 && countOf(ignored) >= headers.length);
  };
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

/** The rows among which a header is looked for, none of them blank. */
interface Search {
  format: SheetFormat;
  rows: readonly SheetRow[];
  merges: readonly Merge[];
}

/** A log's date, and a fill's amount in a named unit, set its table apart from a summary or a list of repairs. */
function weightOf(targets: readonly Target[], headers: readonly Header[], mapping: Mapping): number {
  const isOfFills = targets.some(({ measure }) => measure === 'unitPrice');
  const telling = targets.filter((target) => {
    const header = headers[mapping.get(target.name) ?? -1];
    return (
      header &&
      (isDatedTarget(target) || (isOfFills && target.measure === 'volume' && header.units.volumeUnit))
    );
  });
  return mapping.size + (mapping.size > 1 ? Math.min(telling.length, 2) * TELLING_COLUMN : 0);
}

function startAt({ format, rows }: Search, index: number, height: number, texts: string[]): TableStart {
  const above = rows[index - 1];
  const section = above && sectionOf(above);
  const headers = texts.map(readHeader);
  const layout = layoutOf(format, headers, section);
  const mapping = matchColumns(format.targets, headers, layout);
  const headerRows = rows.slice(index, index + height);
  return {
    layout,
    headers,
    mapping,
    headerRows,
    lastAbove: headerRows.at(-1)?.number ?? 0,
    isInSection: section !== undefined,
    constants: constantsOf(layout, rows.slice(0, index)),
    score: weightOf(format.targets, headers, mapping) + (layout === OTHER_LAYOUT ? 0 : KNOWN_LAYOUT),
  };
}

function rowStart(search: Search, index: number): TableStart {
  return startAt(search, index, 1, search.rows[index]?.cells.map(textOf) ?? []);
}

/** Whether a row can be the lower part of a header. Where records may be words alone, it takes more to tell. */
function continuesHeader({ format }: Search, upper: SheetRow, lower: SheetRow): boolean {
  if (lower.number !== upper.number + 1 || !isWordy(lower) || hasLabels(upper) || hasLabels(lower))
    return false;
  const isUnderGroup = lower.cells.some((cell, at) => !isBlank(cell) && isBlank(upper.cells[at]));
  const isPlausible = filledCells(lower).length > 1 && (isUnderGroup || format.targets.some(isDatedTarget));
  return filledCells(upper).length > 1 && (isPlausible || isUnitsRow(lower));
}

/** The header that these rows make together. Half a point goes to it where its last row could not do alone. */
function stackedStart(search: Search, index: number, height: number, upper: TableStart): TableStart {
  const { format, merges } = search;
  const rows = search.rows.slice(index, index + height);
  const columns = stackHeaders(rows, merges);
  const isKnown = (text: string): boolean =>
    matchColumns(format.targets, [readHeader(text)], OTHER_LAYOUT).size > 0;
  const [joined, lowest] = [
    columns.map((parts) => parts.join(' ')),
    columns.map((parts) => parts.at(-1) ?? ''),
  ];
  const isOnly = (text: string): boolean => lowest.indexOf(text) === lowest.lastIndexOf(text);
  // A group's name may say what a column is, or only get in the way of its own.
  const tries = [
    joined,
    joined.map((text, at) => (isKnown(text) || !isKnown(lowest[at] ?? '') ? text : (lowest[at] ?? ''))),
    lowest.map((text, at) =>
      isOnly(text) && !/^[([]/.test(text) && isKnown(text) ? text : (joined[at] ?? ''),
    ),
  ];
  const start = tries
    .map((texts) => startAt(search, index, height, texts))
    .reduce((best, next) => (next.score > best.score ? next : best));

  const last = rowStart(search, index + height - 1);
  const names = last.headers.map(({ key }) => key).filter(Boolean);
  const isIncomplete =
    (last.score > 0 && last.score < upper.score) ||
    last.headerRows.every(isUnitsRow) ||
    (last.score < upper.score && last.headers.some(({ text }, at) => text && !upper.headers[at]?.text)) ||
    new Set(names).size < columns.filter((parts) => parts.length).length;
  const isHeaderForSure =
    format.targets.some(isDatedTarget) ||
    merges.some(({ top }) => top === rows[0]?.number) ||
    last.headerRows.every(isUnitsRow);
  return { ...start, score: start.score + (isIncomplete && isHeaderForSure ? height / 4 : 0) };
}

/** The best header that begins at a row. */
function bestStartAt(search: Search, index: number): TableStart {
  const single = rowStart(search, index);
  let best = single;
  for (let height = 2; height <= MOST_HEADER_ROWS; height++) {
    const [upper, lower] = search.rows.slice(index + height - 2, index + height);
    if (!upper || !lower || !continuesHeader(search, upper, lower)) break;
    const stacked = stackedStart(search, index, height, single);
    if (stacked.score > Math.max(best.score, 1)) best = stacked;
  }
  return best;
}

/** The header that begins at the first of some rows, further down in a sheet. */
export function headerAt(format: SheetFormat, rows: readonly SheetRow[]): TableStart {
  return bestStartAt({ format, rows, merges: [] }, 0);
}

/** With no header that we know, the table starts at its first wide row, which may be a record already. */
function unknownStart(search: Search, widest: number): TableStart | undefined {
  const { rows } = search;
  const index = rows.findIndex((row) => filledCells(row).length > widest * 0.6);
  const row = rows[index];
  if (!row || widest < 2) return undefined;
  const start = { ...rowStart(search, index), score: 0 };
  if (!isData(row)) return start;
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const headers = Array.from({ length: width }, (_, at) => ({ ...readHeader(''), text: columnLetters(at) }));
  return { ...start, headers, mapping: new Map(), headerRows: [], lastAbove: row.number - 1 };
}

function unitCount({ headers }: TableStart): number {
  return headers.filter(({ units }) => units.distanceUnit ?? units.volumeUnit ?? units.currency).length;
}

/** Finds the table among a sheet's first rows that are not blank: past titles, and in the right section. */
export function findHeader(
  format: SheetFormat,
  rows: readonly SheetRow[],
  allMerges: readonly Merge[] = [],
): TableStart | undefined {
  const end = rows.at(-1)?.number ?? 0;
  const search = { format, rows, merges: allMerges.filter(({ top }) => top <= end) };
  const widest = Math.max(...rows.map((row) => filledCells(row).length));
  const found: TableStart[] = [];
  let tried = 0;
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1];
    const opensSection = !above || above.number < row.number - 1 || filledCells(above).length === 1;
    const isRecord = found.length > 0 && !isWordy(row);
    if (!opensSection && (isRecord || index >= MOST_TITLE_ROWS)) continue;
    if (sectionOf(row) !== undefined || isData(row)) continue;
    const start = bestStartAt(search, index);
    // A title above a wider table is not taken for the header just because it has one known word.
    const isTitle = start.score < 2 && filledCells(row).length * 2 <= widest;
    // The rows above were a title, if the header does as well without them and loses no unit.
    const stacked = found.at(-1);
    if (
      stacked?.lastAbove === start.lastAbove &&
      start.score >= stacked.score &&
      unitCount(start) >= unitCount(stacked)
    )
      found.pop();
    if (!isTitle && start.score > 0) found.push(start);
    if (start.layout.name || (tried += row.cells.length) > MOST_TRIED_CELLS) break;
  }
  const [best] = found.toSorted((a, b) => b.score - a.score);
  if (!best) return unknownStart(search, widest);
  // A table may be repeated down a sheet, with a column more in a later one.
  const firstRow = best.headerRows[0]?.number ?? 0;
  return (
    found.find((start) => start.lastAbove < firstRow - 1 && isSameShape(format.targets, best, start)) ?? best
  );
}
