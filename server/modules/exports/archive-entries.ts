import { resources } from '@/resources/registry';
import type { Resource } from '@/schema/resource';
import type { AnyRow, Values } from '@/schema/row';
import { exportSheet } from '@server/crud/export/resource-sheet';
import { rowBatches } from '@server/crud/export/row-batches';
import { countRows } from '@server/crud/list';
import type { Reader } from '@server/crud/reader';
import { businessRows, businessTable, hasRows, type RowQuery } from '@server/crud/rows';
import { describePayment } from '@server/modules/payments/payment-table';
import { describeClosing, storedFigures } from '@server/modules/periods/month-figures';
import { findClosings } from '@server/modules/periods/period-table';
import { counted } from '@server/platform/sheets/progress';
import { safeName } from '@server/platform/sheets/send-file';
import type { Sheet } from '@server/platform/sheets/sheet';
import { writeXlsx } from '@server/platform/sheets/write-xlsx';
import type { ZipEntry } from '@server/platform/sheets/zip-stream';
import { findPayments, paymentsSheet, receiptEntries } from './archive-payments';
import { illustrated, PHOTO_WEIGHT, photoEntries, photoIndex } from './archive-photos';
import { tableBatches, type Archiver } from './archiver';

const GUIDE = ['intro', 'sheets', 'photos', 'data', 'payments', 'restore'];

/** How much work an archive is, for its progress bar: each row counts once for each file that it is read for. */
export async function measureArchive(reader: Reader): Promise<number> {
  let total = await countRows(businessTable(reader, 'auditEntries'));
  for (const resource of resources) {
    total += (illustrated.includes(resource) ? 3 : 2) * (await countRows(businessRows(reader, resource)));
  }
  return total + PHOTO_WEIGHT * (await countRows(businessTable(reader, 'photos')));
}

async function* jsonLines(
  batches: AsyncIterable<Values[]>,
  present = (row: Values) => row,
): AsyncGenerator<string> {
  for await (const batch of batches) yield batch.map((row) => `${JSON.stringify(present(row))}\n`).join('');
}

function workbookEntry(sheet: Sheet, folder = ''): ZipEntry {
  return { name: `${folder}${safeName(sheet.name)}.xlsx`, chunks: writeXlsx([sheet]), stored: true };
}

async function* resourceEntries(archiver: Archiver, resource: Resource): AsyncGenerator<ZipEntry> {
  const read = (rows: RowQuery): AsyncIterable<AnyRow[]> =>
    counted(rowBatches(archiver, resource, rows), archiver.advance);
  const sheetOf = (rows: RowQuery): Promise<Sheet> =>
    exportSheet(archiver, resource, read(rows), { archived: true });
  const all = businessRows(archiver, resource);
  const archived = all.where('archived', '=', 1);

  yield workbookEntry(await sheetOf(all.where('archived', '=', 0)));
  if (await hasRows(archived)) {
    yield workbookEntry(
      await sheetOf(archived),
      `${archiver.translate(['exporting.archive.archivedFolder'])}/`,
    );
  }
  yield { name: `data/${resource.name}.jsonl`, chunks: jsonLines(read(all)) };
}

function historyEntry(archiver: Archiver): ZipEntry {
  const entries = tableBatches(businessTable(archiver, 'auditEntries'), ['rowId', 'id']);
  const present = ({ businessId, ...entry }: Values): Values => ({
    ...entry,
    at: new Date(entry.at as number).toISOString(),
    changes: JSON.parse(entry.changes as string),
    labels: JSON.parse(entry.labels as string),
  });
  return { name: 'data/history.jsonl', chunks: jsonLines(counted(entries, archiver.advance), present) };
}

async function* closingEntries(archiver: Archiver): AsyncGenerator<ZipEntry> {
  const lines = (await findClosings(archiver)).map((period) => {
    const { reopenedAt, reopenedBy, reason } = period;
    const reopening = { reopenedAt: reopenedAt && new Date(reopenedAt).toISOString(), reopenedBy, reason };
    return `${JSON.stringify({ ...describeClosing(period), ...reopening, ...storedFigures(period) })}\n`;
  });
  if (lines.length > 0) yield { name: 'data/closed-months.jsonl', chunks: lines };
}

async function* noticeEntries(archiver: Archiver): AsyncGenerator<ZipEntry> {
  const notices = businessTable(archiver, 'notices');
  if (!(await hasRows(notices))) return;
  const present = ({ businessId, details, ...notice }: Values): Values => ({
    ...notice,
    values: JSON.parse(details as string),
    createdAt: new Date(notice.createdAt as number).toISOString(),
    readAt: notice.readAt && new Date(notice.readAt as number).toISOString(),
  });
  yield { name: 'data/notices.jsonl', chunks: jsonLines(tableBatches(notices, ['id']), present) };
}

async function* paymentEntries(archiver: Archiver): AsyncGenerator<ZipEntry> {
  const payments = await findPayments(archiver);
  if (payments.length === 0) return;
  yield workbookEntry(paymentsSheet(archiver, payments));
  const lines = payments.map((payment) => `${JSON.stringify(describePayment(payment))}\n`);
  yield { name: 'data/payments.jsonl', chunks: lines };
  yield* receiptEntries(archiver, payments);
}

/** A workbook of each entity for people and for import, the same rows as JSON, history, payments and photos. */
export async function* archiveEntries(archiver: Archiver): AsyncGenerator<ZipEntry> {
  const { name } = archiver.actor.business;
  const guide = GUIDE.map((key) => archiver.translate([`exporting.archive.guide.${key}`], { name }));
  yield { name: 'README.txt', chunks: [`\ufeff${guide.join('\r\n\r\n')}\r\n`] };
  for (const resource of resources) yield* resourceEntries(archiver, resource);
  yield historyEntry(archiver);
  yield* closingEntries(archiver);
  yield* noticeEntries(archiver);
  yield* paymentEntries(archiver);
  yield workbookEntry(photoIndex(archiver));
  yield* photoEntries(archiver);
}
