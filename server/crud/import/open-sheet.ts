import { deserialize } from 'node:v8';
import { inflateRawSync } from 'node:zlib';
import { isBlank, type SheetRow } from '@/domain/import/cell';
import { decodeText } from '@/domain/import/decode-text';
import { delimitedRows, DELIMITERS, splitSeparatorLine } from '@/domain/import/delimited';
import { findHeader, type SheetFormat, type TableStart } from '@/domain/import/find-header';
import { Refusal } from '@server/platform/refusal';
import type { Tasks } from '@server/platform/workers/workers';
import type { ImportRun } from './import-run';

/** One way to get rows from a file: one of a workbook's sheets, or a text split by one delimiter. */
interface Source {
  name?: string;
  delimiter?: string;
  /** From the top, each time that it is called. */
  batches(): AsyncIterable<SheetRow[]>;
  /** Its first rows that are not blank. */
  head(): Promise<SheetRow[]>;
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
const HEADER_CHARACTERS = 200;
export const BATCH_ROWS = 500;

type ReadSheets = ReturnType<Tasks['read-workbook']>;

/** Has a worker read the workbook, while the import tells its progress and can be cancelled. */
function readWorkbook({ services, actor, file, advance }: ImportRun, sheet?: number): ReadSheets {
  const cancelled = new AbortController();
  const { signal } = cancelled;
  return services.workers
    .run('read-workbook', async () => ({ bytes: new Uint8Array(await file.arrayBuffer()), sheet }), {
      owner: actor.business.id,
      signal,
      onReport: (row) => void advance('reading', row, 0).catch((reason: unknown) => cancelled.abort(reason)),
    })
    .catch((error: unknown) => Promise.reject(signal.aborted ? signal.reason : error));
}

function unpack(batch: Uint8Array): SheetRow[] {
  return deserialize(inflateRawSync(batch)) as SheetRow[];
}

async function workbookSources(run: ImportRun): Promise<Source[]> {
  return (await readWorkbook(run)).map(({ name, batches: head }, position) => {
    let whole: ReadSheets | undefined;
    return {
      name,
      head: async () => head.flatMap(unpack),
      async *batches() {
        for (const { batches } of await (whole ??= readWorkbook(run, position)))
          for (const batch of batches) yield unpack(batch);
      },
    };
  });
}

function textSources(bytes: Buffer): Source[] {
  const text = decodeText(bytes);
  if (text === undefined || /^\s*(%PDF|<[?!a-z]|\{|\[\s*[{[])/i.test(text.slice(0, 100))) return [];
  const { delimiter: named, body } = splitSeparatorLine(text);
  const head = body.slice(0, HEAD_CHARACTERS);
  const delimiters = named ? [named] : DELIMITERS.filter((mark) => mark === ',' || head.includes(mark));
  return delimiters.map((delimiter) => ({
    delimiter,
    head() {
      return headOf(this.batches());
    },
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

export async function headOf(batches: AsyncIterable<SheetRow[]>): Promise<SheetRow[]> {
  const head: SheetRow[] = [];
  for await (const batch of batches) {
    for (const row of batch) if (!row.cells.every(isBlank) && head.push(row) >= HEAD_ROWS) return head;
    if ((batch.at(-1)?.number ?? 0) > HEAD_ROWS * BATCH_ROWS) break;
  }
  return head;
}

/** Every cell of the head is tried as a header, at a cost that grows with its length. */
function clipped({ number, cells }: SheetRow): SheetRow {
  return {
    number,
    cells: cells.map((cell) => (typeof cell === 'string' ? cell.slice(0, HEADER_CHARACTERS) : cell)),
  };
}

/** How many records are as wide as the header: the right delimiter gives the most. */
function evenRows({ start: { headers }, firstRows }: OpenSheet): number {
  return headers.length < 2 ? 0 : firstRows.filter(({ cells }) => cells.length === headers.length).length;
}

/** Finds the table in a file, by its content and whatever its name. */
export async function openSheet(run: ImportRun, format: SheetFormat): Promise<OpenSheet> {
  const { file } = run;
  const signature = Buffer.from(await file.slice(0, 4).arrayBuffer()).toString('hex');
  if (signature === 'd0cf11e0') throw new Refusal({ code: 'oldWorkbook', field: 'file' });
  const found: OpenSheet[] = [];
  const sources =
    signature === '504b0304'
      ? await workbookSources(run)
      : textSources(Buffer.from(await file.arrayBuffer()));
  for (const source of sources) {
    const head = await source.head();
    const start = findHeader(format, head.map(clipped));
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
