import { readInvoices, type InvoiceFile } from '@/domain/invoices/read-invoices';
import { inMegabytes, LIMITS } from '@/domain/limits';
import type { Problem } from '@/domain/problem';
import { decodeText, encodingOf } from '@server/crud/import/decode-text';
import { listParts, type ZipPart } from '@server/crud/import/zip-parts';
import { Refusal } from '@server/platform/refusal';
import { isSigned, isZip } from './file-kinds';

declare module '@server/platform/workers/workers' {
  interface Tasks {
    'read-invoices': typeof task;
  }
}

interface SentFile {
  name: string;
  bytes: Uint8Array;
}

export interface ReadFile extends InvoiceFile {
  name: string;
  /** Only of a file that holds an invoice. */
  bytes?: Uint8Array;
  /** It travels with invoices, as their printed copy does, and is no error. */
  isBeside?: true;
}

/** All the invoices of an import are held in memory until they are stored. */
const MOST_UNPACKED = 2 * LIMITS.importBytes;

/** What systems leave in folders and archives. */
const LITTER = /(^|\/)(__macosx\/|\.|thumbs\.db$|desktop\.ini$)|\/$/i;
/** The printed copy, and the delivery notes of Italy's exchange system. */
const COMPANION = /\.pdf$|_(mt_\w+|metadato)\.xml$/i;
const TABLE = /\.(csv|tsv|xlsx?|ods)$/i;

function refused(name: string, problem: Problem): ReadFile {
  return { name, invoices: [], problems: [problem] };
}

/** What can be said of a file without its bytes. */
function judgeByName(name: string, size: number): ReadFile | undefined {
  if (COMPANION.test(name)) return { name, invoices: [], problems: [], isBeside: true };
  if (TABLE.test(name)) return refused(name, { code: 'oneTableAtATime' });
  if (size <= LIMITS.invoiceBytes) return undefined;
  return refused(name, { code: 'invoiceTooLarge', params: { max: inMegabytes(LIMITS.invoiceBytes) } });
}

function readFile({ name, bytes }: SentFile): ReadFile {
  if (isSigned(name, bytes)) return refused(name, { code: 'signedInvoice' });
  const buffer = Buffer.from(bytes);
  const read = readInvoices(decodeText(buffer, encodingOf(buffer)));
  return { name, ...read, bytes: read.invoices.length > 0 ? bytes : undefined };
}

/** An invoice that is sent under a table's name is still an invoice. */
function readLoose({ name, bytes }: SentFile): ReadFile {
  const judged = judgeByName(name, bytes.length);
  if (!judged) return readFile({ name, bytes });
  const read = TABLE.test(name) && bytes.length <= LIMITS.invoiceBytes && readFile({ name, bytes });
  return read && read.invoices.length > 0 ? read : judged;
}

async function readPart(part: ZipPart): Promise<ReadFile> {
  const chunks: Buffer[] = [];
  try {
    for await (const chunk of part.unpack()) chunks.push(chunk);
  } catch {
    return refused(part.path, { code: 'damagedZip' });
  }
  // A copy, since a small buffer is a view of a pool that would cross to the other thread whole.
  return readFile({ name: part.path, bytes: new Uint8Array(Buffer.concat(chunks)) });
}

/** Reads XML invoices, and the zips that hold them. A zip inside a zip is not opened. */
export async function task(files: SentFile[]): Promise<ReadFile[]> {
  const read: ReadFile[] = [];
  let room = MOST_UNPACKED;
  const requireRoomFor = (count: number): void => {
    if (read.length + count > LIMITS.invoiceFiles)
      throw new Refusal({ code: 'tooManyFiles', field: 'file', params: { max: LIMITS.invoiceFiles } });
  };
  for (const { name, bytes } of files.filter((file) => !LITTER.test(file.name))) {
    if (!isZip(bytes) || TABLE.test(name)) {
      requireRoomFor(1);
      read.push(readLoose({ name, bytes }));
      continue;
    }
    const listed = await listParts(Buffer.from(bytes)).catch((error: unknown) =>
      refused(name, { code: error instanceof Refusal ? 'zipTooLarge' : 'damagedZip' }),
    );
    if (!(listed instanceof Map)) {
      read.push(listed);
      continue;
    }
    const parts = [...listed.values()].filter(({ path }) => !LITTER.test(path.replace(/^\.\//, '')));
    requireRoomFor(parts.length);
    for (const part of parts) {
      const judged = judgeByName(part.path, part.size);
      if (!judged && (room -= part.size) < 0) throw new Refusal({ code: 'zipTooLarge', field: 'file' });
      read.push(judged ?? (await readPart(part)));
    }
  }
  return read;
}
