import type { FastifyReply } from 'fastify';
import type * as z from 'zod';
import { hasModule } from '@/domain/roles';
import { fuelLogs } from '@/resources/fuel-logs';
import { sheetReaderOf } from '@server/crud/export/export-routes';
import { exportSheet } from '@server/crud/export/resource-sheet';
import { exportBatches } from '@server/crud/export/row-batches';
import { countRows } from '@server/crud/list';
import type { ServerModule } from '@server/crud/module';
import type { Session } from '@server/platform/accounts/sessions';
import type { Actor } from '@server/platform/actor';
import { memberRoute, param, type Call } from '@server/platform/http/route';
import { Refusal } from '@server/platform/refusal';
import { counted, trackProgress, type Advance } from '@server/platform/sheets/progress';
import { MEDIA_TYPES, sendFile } from '@server/platform/sheets/send-file';
import type { Sheet } from '@server/platform/sheets/sheet';
import { sheetParameters, writeCsv } from '@server/platform/sheets/sheet-file';
import { writeXlsx } from '@server/platform/sheets/write-xlsx';
import { buildReport } from './build-report';
import { datedFileValidator, fileValidator, filterValidator, reportValidator } from './contracts';
import { openSubject, type Subject } from './subject';
import { fileNameOf, wordingFor } from './wording';
import { summarySheets } from './workbook';

type FileCall = Omit<Call<typeof fileValidator>, 'body'> & { session: Session; actor: Actor };

const REPORT = {
  method: 'GET',
  resource: fuelLogs.name,
  permits: (actor: Actor) => hasModule(actor, 'reports'),
} as const;

function logSheet(call: FileCall, { reader, logs }: Subject, advance: Advance): Promise<Sheet> {
  const batches = exportBatches(reader, fuelLogs, logs, 'occurredAt');
  return exportSheet(sheetReaderOf(call), fuelLogs, counted(batches, advance));
}

async function sendWorkbook(call: FileCall, filter: z.infer<typeof filterValidator>): Promise<FastifyReply> {
  const subject = await openSubject(call, filter);
  const wording = wordingFor(call);
  const report = await buildReport(subject);
  const advance = await trackProgress(call, async () => report.totals.logs);
  const logs = { ...(await logSheet(call, subject, advance)), name: wording.t('reports.logs') };
  const chunks = writeXlsx([...summarySheets(subject, report, wording), logs]);
  return sendFile(call.reply, { name: fileNameOf(subject, wording), extension: 'xlsx', chunks });
}

const screenRoute = memberRoute({
  ...REPORT,
  path: '/report/fuel',
  summary: 'Read the fuel report: the measures in all, and of each vehicle beside others of its model',
  query: filterValidator,
  response: reportValidator,
  handle: async (call) => ({ data: await buildReport(await openSubject(call, call.query)) }),
});

const pdfRoute = memberRoute({
  ...REPORT,
  path: '/report/fuel/pdf',
  summary: 'Download the fuel report as a PDF',
  query: datedFileValidator,
  produces: MEDIA_TYPES.pdf,
  async handle(call) {
    const left = new AbortController();
    call.reply.raw.once('close', () => left.abort());
    const subject = await openSubject(call, call.query);
    const wording = wordingFor(call);
    const { makePdf } = await import('./pdf/make-pdf');
    const pdf = await makePdf(subject, wording, {
      generationDate: call.query.generationDate,
      signal: left.signal,
      track: (total) => trackProgress(call, async () => total),
    });
    if (!pdf) return call.reply.hijack();
    return sendFile(call.reply, { name: fileNameOf(subject, wording), extension: 'pdf', chunks: [pdf] });
  },
});

const csvRoute = memberRoute({
  ...REPORT,
  path: '/report/fuel/csv',
  summary: 'Download the logs of the fuel report as CSV',
  query: datedFileValidator.extend({ decimal: sheetParameters.shape.decimal }),
  produces: MEDIA_TYPES.csv,
  async handle(call) {
    const subject = await openSubject(call, call.query);
    const advance = await trackProgress(call, () => countRows(subject.logs));
    const chunks = writeCsv(await logSheet(call, subject, advance), call.query.decimal);
    return sendFile(call.reply, { name: fileNameOf(subject, wordingFor(call)), extension: 'csv', chunks });
  },
});

const excelRoute = memberRoute({
  ...REPORT,
  path: '/report/fuel-excel-report',
  summary: 'Download the fuel report as an Excel workbook',
  query: fileValidator.omit({ vehicleId: true }),
  produces: MEDIA_TYPES.xlsx,
  handle: (call) => sendWorkbook(call, call.query),
});

const vehicleExcelRoute = memberRoute({
  ...REPORT,
  path: '/report/fuel-excel-report/:vehicleId',
  summary: "Download one vehicle's fuel report as an Excel workbook",
  query: fileValidator,
  produces: MEDIA_TYPES.xlsx,
  async handle(call) {
    const vehicleId = param(call, 'vehicleId');
    if ((call.query.vehicleId ?? vehicleId) !== vehicleId) {
      throw new Refusal({ code: 'invalid', field: 'vehicleId' });
    }
    return sendWorkbook(call, { ...call.query, vehicleId });
  },
});

export const serverModule = {
  routes: [screenRoute, pdfRoute, csvRoute, excelRoute, vehicleExcelRoute],
} satisfies ServerModule;
