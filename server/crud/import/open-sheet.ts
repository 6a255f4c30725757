import { textOf, type SheetRow } from '@/domain/import/cell';
import type { ColumnChoices, Encoding, FileSheet } from '@/domain/import/contract';
import { findHeader, type SheetFormat, type TableStart } from '@/domain/import/find-header';
import { readHeader, type Header } from '@/domain/import/match-columns';
import { findPeriods, findVehicle, type FoundTable } from '@/domain/import/added-columns';
import { alignColumns, isSameShape, type Shape } from '@/domain/import/same-shape';
import { clipped, SheetWalker, type PlacedRow, type SheetPlan } from '@/domain/import/sections';
import { splitSideBySide, within, type ColumnRange } from '@/domain/import/side-by-side';
import { Refusal } from '@server/platform/refusal';
import type { ImportRun } from './import-run';
import { unpackRows } from './packed-rows';
import type { ReadFile, Source } from './read-file.task';

/** A file as one table, though it may come from several sheets. */
export interface OpenSheet {
  /** Of the likeliest sheet, with the columns that the others add, and then the vehicle's if it is named elsewhere. */
  start: TableStart;
  delimiter?: string;
  encoding?: Encoding;
  sheets: FileSheet[];
  /** The names of sheets that look like those that are read, and are not. */
  twins: string[];
  /** The last column, where it was added. `choices` maps it, unless it may well be something else. */
  vehicleColumn?: { index: number; source: 'sheet' | 'title'; choices: ColumnChoices };
  /** Added where a sheet's name or title has what its dates lack. */
  periodColumns: { name: 'month' | 'year'; index: number }[];
  firstRows: SheetRow[];
  /** For each sheet that is read, its rows from the top, some at a time. */
  parts(): Iterable<PlacedRow[]>[];
  /** Where the row with this number is. Numbers run on through the sheets. */
  placeOf(number: number): { sheet?: string; row: number };
}

/** A source in which a table was found. */
type Candidate = Source & FoundTable & { range?: ColumnRange };

const HEAD_ROWS = 200;
const ROWS_AT_ONCE = 100;
const ROWS_OF_A_SHEET = 100_000_000;

/** A file this small is read in a moment, and need not wait for someone's report. */
const QUICK_BYTES = 100_000;

/** Has a worker read the file, while the import tells its progress and can be cancelled. */
async function readFile(
  run: ImportRun,
  chosen: Pick<Source, 'delimiter'> & Pick<ReadFile, 'encoding'>,
): Promise<ReadFile> {
  const { services, actor, file, advance } = run;
  const cancelled = new AbortController();
  const { signal } = cancelled;
  try {
    return await services.workers.run(
      'read-file',
      async () => ({ ...chosen, bytes: new Uint8Array(await file.arrayBuffer()) }),
      {
        owner: actor.business.id,
        pool: file.size <= QUICK_BYTES ? 'quick' : 'long',
        signal,
        onReport: (row) =>
          void advance('reading', row, 0).catch((reason: unknown) => cancelled.abort(reason)),
      },
    );
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY')
      throw new Refusal({ code: 'workbookTooLarge', field: 'file' });
    throw signal.aborted ? signal.reason : error;
  }
}

function take<Row>(batches: Iterable<Row[]>, count: number): Row[] {
  const rows: Row[] = [];
  for (const batch of batches) if (rows.push(...batch) >= count) break;
  return rows.slice(0, count);
}

function* batchesOf({ batches, range }: Source & Pick<Candidate, 'range'>): Generator<SheetRow[]> {
  for (const batch of batches) yield within(unpackRows(batch), range);
}

async function candidatesOf(run: ImportRun, format: SheetFormat, sources: Source[]): Promise<Candidate[]> {
  const found: Candidate[] = [];
  for (const source of sources) {
    await run.advance('reading', 0, 0);
    const head = take(batchesOf(source), HEAD_ROWS).map(clipped);
    const start = findHeader(format, head, source.merges);
    if (!start || (head.length === 1 && start.headers.length === 1 && !source.delimiter)) continue;
    const firstRows = head.filter(({ number }) => number > start.lastAbove);
    // A workbook's column may have values and no header. In a text, those are cells too many.
    const width = source.delimiter ? 0 : Math.max(0, ...firstRows.map(({ cells }) => cells.length));
    while (start.headers.length < width) start.headers.push(readHeader(''));
    found.push({ ...source, start, head, firstRows });
  }
  return found;
}

/** How many records are as wide as the header: the right delimiter gives the most. */
function evenRows({ start: { headers }, firstRows, delimiter }: Candidate): number {
  return !delimiter || headers.length < 2
    ? 0
    : firstRows.filter(({ cells }) => cells.length === headers.length).length;
}

function likeliest(candidates: Candidate[]): Candidate | undefined {
  const isUsable = ({ firstRows, delimiter, isHidden }: Candidate): number =>
    Number(!isHidden && (firstRows.length > 0 || delimiter !== undefined));
  return candidates.toSorted(
    (a, b) => isUsable(b) - isUsable(a) || b.start.score - a.start.score || evenRows(b) - evenRows(a),
  )[0];
}

function overflowTest({ delimiter, start, firstRows }: Candidate): SheetPlan['overflows'] {
  if (!delimiter || start.isInSection) return () => false;
  // Some programs end every row but the header with a delimiter.
  const isPadded =
    firstRows.length > 1 && firstRows.every(({ cells }) => cells.length !== start.headers.length);
  return ({ cells }, width) =>
    cells.length > width && !(isPadded && cells.slice(width).every((cell) => cell === ''));
}

/** The likeliest table's columns, and then those that only other sheets have. */
function joinedShape({ headers, mapping }: TableStart, chosen: Candidate[]): Shape & { headers: Header[] } {
  const table = { headers: [...headers], mapping };
  for (const { start } of chosen) {
    const positions = alignColumns(table, start);
    table.headers.push(...start.headers.filter(({ text }, at) => text && positions[at] === undefined));
  }
  return table;
}

function* placedRows(source: Candidate, plan: SheetPlan, offset: number): Generator<PlacedRow[]> {
  const walker = new SheetWalker(plan);
  const conceal = plan.format.conceal?.(plan.table.headers);
  // A title or a heading is under no header, and may still name a card.
  const concealOutside = plan.format.conceal?.([]);
  for (const batch of batchesOf(source)) {
    for (let from = 0; from < batch.length; from += ROWS_AT_ONCE) {
      const rows = batch
        .slice(from, from + ROWS_AT_ONCE)
        .flatMap((row, at) => walker.place(row, () => batch.slice(from + at + 1, from + at + 3)) ?? []);
      for (const row of rows) {
        row.number += offset;
        if (concealOutside && row.outside) row.cells = concealOutside(row.cells);
        else if (conceal)
          Object.assign(
            row,
            { cells: conceal(row.cells) },
            row.inherited && { inherited: conceal(row.inherited) },
          );
      }
      yield rows;
    }
  }
}

/** A workbook may have a sheet for each card, named by its number. Sheets are chosen by name, so no two may share one. */
function concealNames(format: SheetFormat, sources: Source[]): void {
  const conceal = format.conceal?.([]);
  const taken = new Set(sources.map(({ name }) => name));
  for (const source of sources) {
    const shown = source.name && conceal && textOf(conceal([source.name])[0]);
    if (!shown || shown === source.name) continue;
    source.name = shown;
    for (let copy = 2; taken.has(source.name); copy++) source.name = `${shown} (${copy})`;
    taken.add(source.name);
  }
}

function chooseSheets(
  { options }: ImportRun,
  format: SheetFormat,
  candidates: Candidate[],
): { best: Candidate; chosen: Candidate[] } {
  const names = candidates.some(({ delimiter }) => delimiter) ? undefined : options.sheets;
  const unknown = names?.find((sheet) => !candidates.some(({ name }) => name === sheet));
  if (unknown !== undefined)
    throw new Refusal({ code: 'unknownSheet', field: 'sheets', params: { sheet: unknown.slice(0, 100) } });
  const offered = candidates.filter(({ name = '' }) => names?.includes(name) ?? true);
  const best = likeliest(offered);
  if (!best) throw new Refusal({ code: 'notATable', field: 'file' });
  const joins = (other: Candidate): boolean =>
    names !== undefined ||
    (!other.delimiter && !other.isHidden && isSameShape(format.targets, best.start, other.start));
  return { best, chosen: offered.filter((other) => other === best || joins(other)) };
}

/** Finds the table in a file, by its content and whatever its name. */
export async function openSheet(run: ImportRun, format: SheetFormat): Promise<OpenSheet> {
  const { sources, encoding, isPartial } = await readFile(run, { encoding: run.options.encoding });
  concealNames(format, sources);
  const candidates = await candidatesOf(run, format, sources);
  const { best, chosen } = chooseSheets(run, format, candidates);
  const { delimiter } = best;
  if (isPartial) Object.assign(best, (await readFile(run, { encoding, delimiter })).sources[0]);

  const tables = chosen.flatMap((sheet) => splitSideBySide(format, sheet));
  const { start: first } = tables.find(({ batches }) => batches === best.batches) ?? best;
  const table = joinedShape(first, tables);
  const periods = findPeriods(format, tables);
  // Headed by their targets' names, so that the values decide whether they are read.
  const periodColumns = periods.parts.map((name) => ({
    name,
    index: table.headers.push(readHeader(name)) - 1,
  }));
  const vehicle = findVehicle(format, tables);
  const index = table.headers.length;
  const parts = (): Iterable<PlacedRow[]>[] =>
    tables.map((sheet, position) => {
      const { start, merges, name: sheetName = '' } = sheet;
      const plan = {
        format,
        table,
        start,
        merges,
        overflows: overflowTest(sheet),
        period:
          periodColumns.length > 0
            ? { first: periods.bySheet[position] ?? {}, columns: periodColumns }
            : undefined,
        vehicle: vehicle && (vehicle.title ?? { sheetName }),
      };
      return placedRows(sheet, plan, position * ROWS_OF_A_SHEET);
    });
  const firstRows: SheetRow[] = [];
  for (const part of parts()) {
    // Some of each sheet, so that a column which only a later one has is seen too.
    const rows = take(part, firstRows.length < HEAD_ROWS ? HEAD_ROWS : 10).filter(({ outside }) => !outside);
    for (const { number, cells, inherited = [] } of rows)
      firstRows.push({
        number,
        cells: cells.map((cell, at) => (cell === '' ? (inherited[at] ?? '') : cell)),
      });
    await run.advance('reading', 0, 0);
  }

  const sheets = sources.flatMap(({ name, isHidden }): FileSheet[] => {
    if (name === undefined) return [];
    const found = candidates.find((candidate) => candidate.name === name);
    if (!found) return [{ name, isRead: false, table: 'none' }];
    const isSame = found === best || isSameShape(format.targets, best.start, found.start);
    return [
      { name, isRead: chosen.includes(found), table: isSame ? (isHidden ? 'hidden' : 'same') : 'other' },
    ];
  });
  const isTwin = (other: Candidate): boolean =>
    !run.options.sheets &&
    !chosen.includes(other) &&
    other.firstRows.length > 0 &&
    other.start.mapping.size >= Math.max(1, best.start.mapping.size * 0.75);

  return {
    start: {
      ...first,
      headers: vehicle ? [...table.headers, readHeader(vehicle.title?.label ?? '')] : table.headers,
    },
    delimiter,
    encoding,
    sheets,
    twins: candidates.filter(isTwin).flatMap(({ name }) => name ?? []),
    vehicleColumn: vehicle && {
      index,
      source: vehicle.title ? 'title' : 'sheet',
      choices: vehicle.target ? { [vehicle.target]: index } : {},
    },
    periodColumns,
    firstRows,
    parts,
    placeOf: (number) => ({
      sheet: sheets.length > 1 ? tables[Math.floor(number / ROWS_OF_A_SHEET)]?.name : undefined,
      row: number % ROWS_OF_A_SHEET,
    }),
  };
}
