import { buffer } from 'node:stream/consumers';
import type { Sheet } from '@server/platform/sheets/sheet';
import { writeXlsx } from '@server/platform/sheets/write-xlsx';

declare module '@server/platform/workers/workers' {
  interface Tasks {
    'write-workbook': typeof task;
  }
}

/** For sheets whose rows are all at hand, as arrays. */
export async function task(sheets: Sheet[]): Promise<Uint8Array> {
  return new Uint8Array(await buffer(writeXlsx(sheets)));
}
