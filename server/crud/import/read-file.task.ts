import { columnLetters, isBlank, type Cell, type Merge, type SheetRow } from '@/domain/import/cell';
import type { Encoding } from '@/domain/import/contract';
import { delimitedRows, DELIMITERS, splitSeparatorLine } from '@/domain/import/delimited';
import { LIMITS } from '@/domain/limits';
import { Refusal } from '@server/platform/refusal';
import type { Report } from '@server/platform/workers/thread';
import { decodeText, encodingOf } from './decode-text';
import { packRows, type PackedRows } from './packed-rows';
import type { WorkbookSheet } from './workbook-cells';
import { findWorkbookPart, streamedSheets } from './workbook';
import { listParts, tooLarge } from './zip-parts';

declare module '@server/platform/workers/workers' {
  interface Tasks {
    'read-file': typeof task;
  }
}

interface FileOrder {
  bytes: Uint8Array;
  encoding?: Encoding;
  delimiter?: string;
}

/** One way to get rows from a file: one of a workbook's sheets, or a text split by one delimiter. */
export interface Source {
  name?: string;
  isHidden?: boolean;
  delimiter?: string;
  /** Without the blank rows. */
  batches: PackedRows[];
  merges: Merge[];
}

export interface ReadFile {
  sources: Source[];
  encoding?: Encoding;
  /** Only the start of a long text was split, by each delimiter that it may have. Order it again with the right one. */
  isPartial?: boolean;
}

/** The most that Excel itself keeps in a cell. */
const CELL_CHARACTERS = 32_767;

/** A workbook stores a text once however many cells hold it, so a tiny file can hold any amount. */
const ALL_CHARACTERS = { always: 2_000_000, perByteOfFile: 100 };
const BATCH = { rows: 500, characters: 100_000 };
const HEAD_CHARACTERS = 256 * 1024;
const MOST_SHEETS = 1000;

const SIGNATURES = { zip: '504b0304', xls: 'd0cf11e0' };

/** Many programs export a web page's table, or Excel's XML of 2003, and call it `.xls`. */
const MARKUP_TABLE = /^\s*<[^]*<(table|(\w+:)?workbook|office:spreadsheet)\b/i;
const OTHER_DOCUMENT = /^\s*(%PDF|<[?!a-z]|\{|\[\s*[{[])/i;

function lengthOf({ cells }: SheetRow): number {
  return cells.reduce<number>((sum, cell) => sum + (typeof cell === 'string' ? cell.length : 0) + 1, 0);
}

/** No script piles up this many accents, and normalising them takes the square of their number. */
const PILED_MARKS = /([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu;

/**
 * Cells are read on the thread that answers requests, so none may cost much. A text file's long cell is cut rather than
 * refused, since it may be in a column that nobody reads. It is still far too long for any field.
 */
function tamed(cell: Cell): Cell {
  if (typeof cell !== 'string' || cell.length <= LIMITS.nameLength) return cell;
  return cell.slice(0, CELL_CHARACTERS).replace(PILED_MARKS, '$1');
}

async function pack(
  pieces: AsyncIterable<Iterable<SheetRow>> | Iterable<Iterable<SheetRow>>,
  report: Report<number>,
  check?: (row: SheetRow, length: number) => void,
): Promise<PackedRows[]> {
  const batches: PackedRows[] = [];
  const batch: SheetRow[] = [];
  let characters = 0;
  for await (const rows of pieces) {
    for (const row of rows) {
      const length = lengthOf(row);
      check?.(row, length);
      if (length > LIMITS.nameLength) row.cells = row.cells.map(tamed);
      if (row.cells.every(isBlank)) continue;
      characters += length;
      if (batch.push(row) < BATCH.rows && characters < BATCH.characters) continue;
      batches.push(packRows(batch.splice(0)));
      characters = 0;
      report(row.number);
    }
  }
  return [...batches, packRows(batch)];
}

async function packSheets(sheets: WorkbookSheet[], size: number, report: Report<number>): Promise<ReadFile> {
  if (sheets.length > MOST_SHEETS) throw tooLarge();
  let room = Math.max(ALL_CHARACTERS.always, size * ALL_CHARACTERS.perByteOfFile);
  const check = ({ number, cells }: SheetRow, length: number): void => {
    const column = cells.findIndex((cell) => typeof cell === 'string' && cell.length > CELL_CHARACTERS);
    if (column >= 0) {
      const params = { cell: columnLetters(column) + number, max: CELL_CHARACTERS };
      throw new Refusal({ code: 'cellTooLong', field: 'file', params });
    }
    if ((room -= length) < 0) throw tooLarge();
  };
  const sources: Source[] = [];
  // A report repeats a sheet's name with each row that it tells of.
  for (const { rows, name, ...sheet } of sheets)
    sources.push({
      ...sheet,
      name: name.slice(0, LIMITS.nameLength),
      batches: await pack(rows, report, check),
    });
  return { sources };
}

/** It is large, so a thread loads it only for the formats that need it. */
function library(): Promise<typeof import('./other-workbooks')> {
  return import('./other-workbooks');
}

async function zippedSheets(bytes: Buffer): Promise<WorkbookSheet[]> {
  const parts = await listParts(bytes);
  const path = await findWorkbookPart(parts);
  if (path && !path.endsWith('.bin')) return streamedSheets(parts, path);
  if (path || parts.has('content.xml')) return (await library()).zippedSheets(parts);
  throw new Refusal({ code: 'notATable', field: 'file' });
}

async function readText(bytes: Buffer, order: FileOrder, report: Report<number>): Promise<ReadFile> {
  const encoding = order.encoding ?? encodingOf(bytes);
  const { delimiter = order.delimiter, body } = splitSeparatorLine(decodeText(bytes, encoding));
  const head = body.slice(0, HEAD_CHARACTERS);
  if (MARKUP_TABLE.test(head))
    return { ...(await packSheets((await library()).markupSheets(body), bytes.length, report)), encoding };
  const isBinary = (head.match(/(?![\t\n\r])\p{Cc}/gu)?.length ?? 0) > 2 + head.length / 20;
  if (isBinary || OTHER_DOCUMENT.test(head.slice(0, 100))) return { sources: [] };

  const delimiters = delimiter
    ? [delimiter]
    : DELIMITERS.filter((mark) => mark === ',' || head.includes(mark));
  const text = delimiters.length > 1 ? head : body;
  const sources: Source[] = [];
  for (const mark of delimiters)
    sources.push({ delimiter: mark, merges: [], batches: await pack([delimitedRows(text, mark)], report) });
  return { sources, encoding, isPartial: text.length < body.length };
}

async function read(order: FileOrder, report: Report<number>): Promise<ReadFile> {
  const bytes = Buffer.from(order.bytes.buffer, order.bytes.byteOffset, order.bytes.length);
  switch (bytes.toString('hex', 0, 4)) {
    case SIGNATURES.zip:
      return packSheets(await zippedSheets(bytes), bytes.length, report);
    case SIGNATURES.xls:
      return packSheets((await library()).binarySheets(bytes), bytes.length, report);
    default:
      return readText(bytes, order, report);
  }
}

/** Reads a file by its content, whatever its name, and reports the number of the row that it has reached. */
export function task(order: FileOrder, report: Report<number>): Promise<ReadFile> {
  return read(order, report).catch((error: unknown) => {
    throw error instanceof Refusal ? error : new Refusal({ code: 'damagedWorkbook', field: 'file' });
  });
}
