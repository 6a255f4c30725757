import { parentPort } from 'node:worker_threads';
import { readTimeOfDay, readWrittenDate } from '@/domain/import/dates';
import { readHeader } from '@/domain/import/match-columns';
import { readWrittenNumber } from '@/domain/import/numbers';
import { readInvoices } from '@/domain/invoices/read-invoices';
import { kindOfLine } from '@/domain/reading/odometer';
import type { ReceiptHint } from '@/domain/reading/reading';
import { chooseReceipt } from '@/domain/reading/receipt';
import { numberOfCode } from '@/domain/reading/receipt-number';
import { readNumber } from '@/domain/typed-number';
import type { TextOptions } from '@/schema/field-types';
import { textValidator } from '@/schema/text-validator';
import { unpackRows } from '@server/crud/import/packed-rows';
import { task as readFile } from '@server/crud/import/read-file.task';

/* What the thread of `capped.ts` runs. */

const parsers = {
  readNumber,
  readWrittenNumber,
  readWrittenDate,
  readTimeOfDay,
  readHeader,
  readInvoices,
  numberOfCode,
  kindOfLine,
  /** The codes of what is wrong with a typed text. */
  checkText: (text: string, format: TextOptions['format']) =>
    textValidator({ format })
      .safeParse(text)
      .error?.issues.map(({ code }) => code),
  /** Each line is a row of print, recognised for certain. */
  readReceipt(text: string, hint: ReceiptHint) {
    const rows = text.split('\n').map((row, top) =>
      [...row].map((letter, left) => ({
        text: letter,
        chance: 1,
        box: { left, top, width: 1, height: 1 },
      })),
    );
    return chooseReceipt(rows, hint).reading;
  },
  /** The cells of the file's first sheet. */
  async readCells(bytes: Uint8Array, delimiter?: string) {
    const { sources } = await readFile({ bytes, delimiter }, () => {});
    return sources[0]?.batches.flatMap(unpackRows).map(({ cells }) => cells);
  },
};

export type Parsers = typeof parsers;

parentPort?.on('message', async ({ name, input }) => parentPort?.postMessage(await parsers[name](...input)));
