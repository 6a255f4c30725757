import { isBlank, type SheetRow } from '@/domain/import/cell';
import { decodeText } from '@/domain/import/decode-text';
import { delimitedRows, DELIMITERS, splitSeparatorLine } from '@/domain/import/delimited';
import { findHeader, type SheetFormat, type TableStart } from '@/domain/import/find-header';
import { Refusal } from '@server/platform/refusal';
import { openWorkbook } from './workbook';
import { workbookRows } from './workbook-rows';

/** One way to get rows from a file: one of a workbook's sheets, or a text split by one delimiter. */
interface Source {
  name?: string;
  delimiter?: string;
  /** From the top, each time that it is called. */
  batches(): AsyncIterable<SheetRow[]>;
}

export interface OpenSheet extends Source {
  start: TableStart;
  /** The number of the last row above the records. */
  headerRow: number;
  firstRows: SheetRow[];
  /** The names of other sheets that hold the same kind of table. */
  twins: string[];
}

const HEAD_ROWS = 60;
const HEAD_CHARACTERS = 256 * 1024;
const BATCH_ROWS = 500;

function damaged(error: unknown): Refusal {
  return error instanceof Refusal
    ? error
    : new Refusal({ code: 'damagedWorkbook', field: 'file' }, { cause: error });
}

async function workbookSources(bytes: Buffer): Promise<Source[]> {
  const workbook = await openWorkbook(bytes).catch((error: unknown) => Promise.reject(damaged(error)));
  return workbook.sheets.map(({ name, part }) => ({
    name,
    async *batches() {
      try {
        yield* workbookRows(workbook, part);
      } catch (error) {
        throw damaged(error);
      }
    },
  }));
}

function textSources(bytes: Buffer): Source[] {
  const text = decodeText(bytes);
  if (text === undefined || /^\s*(%PDF|<[?!a-z]|\{|\[\s*[{[])/i.test(text.slice(0, 100))) return [];
  const { delimiter: named, body } = splitSeparatorLine(text);
  const head = body.slice(0, HEAD_CHARACTERS);
  const delimiters = named ? [named] : DELIMITERS.filter((mark) => mark === ',' || head.includes(mark));
  return delimiters.map((delimiter) => ({
    delimiter,
    async *batches() {
      let batch: SheetRow[] = [];
      for (const row of delimitedRows(body, delimiter)) {
        if (batch.push(row) < BATCH_ROWS) continue;
        yield batch;
        batch = [];
      }
      yield batch;
    },
  }));
}

async function headOf(source: Source): Promise<SheetRow[]> {
  const head: SheetRow[] = [];
  for await (const batch of source.batches()) {
    for (const row of batch) if (!row.cells.every(isBlank) && head.push(row) >= HEAD_ROWS) return head;
    if ((batch.at(-1)?.number ?? 0) > HEAD_ROWS * BATCH_ROWS) break;
  }
  return head;
}

/** How many records are as wide as the header: the right delimiter gives the most. */
function evenRows({ start: { headers }, firstRows }: OpenSheet): number {
  return headers.length < 2 ? 0 : firstRows.filter(({ cells }) => cells.length === headers.length).length;
}

/** Finds the table in a file, by its content and whatever its name. */
export async function openSheet(file: File, format: SheetFormat): Promise<OpenSheet> {
  const bytes = Buffer.from(await file.arrayBuffer());
  const signature = bytes.toString('hex', 0, 4);
  if (signature === 'd0cf11e0') throw new Refusal({ code: 'oldWorkbook', field: 'file' });
  const found: OpenSheet[] = [];
  for (const source of signature === '504b0304' ? await workbookSources(bytes) : textSources(bytes)) {
    const head = await headOf(source);
    const start = findHeader(format, head);
    if (!start) continue;
    const headerRow = head[start.rowsAbove - 1]?.number ?? 0;
    found.push({ ...source, start, headerRow, firstRows: head.slice(start.rowsAbove), twins: [] });
  }
  const filled = found.filter(({ firstRows, name }) => firstRows.length > 0 || name === undefined);
  const [best, ...others] = (filled.length > 0 ? filled : found).sort(
    (a, b) => b.start.score - a.start.score || (a.delimiter ? evenRows(b) - evenRows(a) : 0),
  );
  if (!best) throw new Refusal({ code: 'notATable', field: 'file' });
  const twins = others.filter(
    ({ start }) => start.score > 0 && start.score % 100 >= (best.start.score % 100) * 0.75,
  );
  return { ...best, twins: twins.flatMap(({ name }) => name ?? []) };
}
