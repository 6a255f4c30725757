import { serialize } from 'node:v8';
import { deflateRawSync } from 'node:zlib';
import { columnLetters, type SheetRow } from '@/domain/import/cell';
import { Refusal } from '@server/platform/refusal';
import type { Report } from '@server/platform/workers/thread';
import { BATCH_ROWS, headOf } from './open-sheet';
import { openWorkbook } from './workbook';
import { workbookRows } from './workbook-rows';

declare module '@server/platform/workers/workers' {
  interface Tasks {
    'read-workbook': typeof task;
  }
}

interface WorkbookOrder {
  bytes: Uint8Array;
  /** The position of the sheet to read whole. Without it, the head of each is read. */
  sheet?: number;
}

interface ReadSheet {
  name: string;
  /** Lists of `SheetRow`, serialised and deflated: as objects, a large sheet would take hundreds of megabytes. */
  batches: Uint8Array[];
}

/** The most that Excel itself keeps in a cell. */
const CELL_CHARACTERS = 32_767;

/** A text is stored once however many cells hold it, so a tiny file can hold any amount. */
const ALL_CHARACTERS = { always: 2_000_000, perByteOfFile: 100 };
const BATCH_CHARACTERS = 100_000;

function lengthOf({ number, cells }: SheetRow): number {
  return cells.reduce<number>((sum, cell, column) => {
    if (typeof cell !== 'string') return sum;
    if (cell.length <= CELL_CHARACTERS) return sum + cell.length;
    const params = { cell: columnLetters(column) + number, max: CELL_CHARACTERS };
    throw new Refusal({ code: 'cellTooLong', field: 'file', params });
  }, 0);
}

async function read({ bytes, sheet }: WorkbookOrder, report: Report<number>): Promise<ReadSheet[]> {
  const workbook = await openWorkbook(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  let room = Math.max(ALL_CHARACTERS.always, bytes.length * ALL_CHARACTERS.perByteOfFile);
  const sheets: ReadSheet[] = [];
  for (const { name, part } of sheet === undefined
    ? workbook.sheets
    : workbook.sheets.slice(sheet, sheet + 1)) {
    const rows = workbookRows(workbook, part);
    const batches: Uint8Array[] = [];
    const batch: SheetRow[] = [];
    let roomAtStart = room;
    const pack = (): void => {
      // Copied, since zlib answers with a slice of a larger buffer, all of which would be sent.
      batches.push(new Uint8Array(deflateRawSync(serialize(batch.splice(0)), { level: 1 })));
      roomAtStart = room;
    };
    for await (const some of sheet === undefined ? [await headOf(rows)] : rows) {
      for (const row of some) {
        if ((room -= lengthOf(row)) < 0) throw new Refusal({ code: 'workbookTooLarge', field: 'file' });
        if (batch.push(row) < BATCH_ROWS && roomAtStart - room < BATCH_CHARACTERS) continue;
        pack();
        report(row.number);
      }
    }
    pack();
    sheets.push({ name, batches });
  }
  return sheets;
}

/** Reads a workbook's visible sheets, and reports the number of the row that it has reached. */
export function task(order: WorkbookOrder, report: Report<number>): Promise<ReadSheet[]> {
  return read(order, report).catch((error: unknown) => {
    throw error instanceof Refusal ? error : new Refusal({ code: 'damagedWorkbook', field: 'file' });
  });
}
