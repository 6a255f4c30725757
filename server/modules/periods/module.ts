import type { FastifyReply } from 'fastify';
import * as z from 'zod';
import { monthKey } from '@/domain/closing';
import { charges } from '@/resources/charges';
import { fuelLogs } from '@/resources/fuel-logs';
import { textValidator } from '@/schema/text-validator';
import { withTotal } from '@server/crud/contracts';
import { matchingRows } from '@server/crud/list';
import { longReader } from '@server/crud/long-reader';
import type { ServerModule } from '@server/crud/module';
import { readerFor, type Caller, type Reader } from '@server/crud/reader';
import { transact } from '@server/crud/work';
import { outerDate } from '@server/modules/dashboard/extent';
import { wordingFor } from '@server/modules/fuel-reports/wording';
import type { Session } from '@server/platform/accounts/sessions';
import { memberRoute, param, type Call } from '@server/platform/http/route';
import { Refusal } from '@server/platform/refusal';
import { progressParameter } from '@server/platform/sheets/progress';
import { MEDIA_TYPES, sendFile } from '@server/platform/sheets/send-file';
import { closeMonth, mayCloseMonths, mayReadMonths, reopenMonth } from './close-month';
import { closedMonthValidator, monthReportValidator, monthValidator, type MonthReport } from './contracts';
import { monthPdf, monthWorkbook } from './files';
import { guardHooks } from './guards';
import { describeClosing, reportMonth } from './month-figures';
import { findClosings, isStanding } from './period-table';

function monthIn(call: Pick<Call, 'params'>): string {
  const { data } = monthValidator.safeParse(param(call, 'month'));
  if (!data) throw new Refusal({ code: 'notFound', field: 'month' });
  return data;
}

async function answerWith(caller: Caller, month: string): Promise<{ data: MonthReport }> {
  return { data: await reportMonth(await longReader(readerFor(caller), fuelLogs), month) };
}

async function firstMonthOf(reader: Reader): Promise<string | null> {
  const logged = await outerDate(matchingRows(reader, fuelLogs, {}), 'asc');
  const billed = await outerDate(matchingRows(reader, charges, {}), 'asc');
  const [first] = [logged, billed].filter((date) => date !== null).sort();
  return first ? monthKey(first) : null;
}

async function sendMonth(
  call: Caller & Pick<Call, 'params' | 'reply'> & { session: Session },
  extension: 'pdf' | 'xlsx',
): Promise<FastifyReply> {
  const reader = readerFor(call);
  const period = (await findClosings(reader, monthIn(call))).find(isStanding);
  if (!period) throw new Refusal('periodNotClosed', { status: 404 });
  const wording = wordingFor(call);
  const file = await (extension === 'pdf' ? monthPdf : monthWorkbook)(reader, period, wording);
  const name = [wording.t('closing.title'), call.actor.business.name, period.month];
  return sendFile(call.reply, { name, extension, chunks: [file] });
}

const listRoute = memberRoute({
  method: 'GET',
  path: '/period',
  summary: 'List the closed months, the latest first',
  permits: mayReadMonths,
  response: z.array(closedMonthValidator),
  beside: {
    ...withTotal,
    firstMonth: monthValidator.nullable().describe('That of the first log or charge.'),
  },
  async handle(call) {
    const reader = readerFor(call);
    const data = (await findClosings(reader)).filter(isStanding).map(describeClosing);
    return { data, total: data.length, firstMonth: await firstMonthOf(reader) };
  },
});

const readRoute = memberRoute({
  method: 'GET',
  path: '/period/:month',
  summary: "Read a month's figures, what is still open in it, and what arrived after it was closed",
  permits: mayReadMonths,
  response: monthReportValidator,
  handle: async (call) => answerWith(call, monthIn(call)),
});

const closeRoute = memberRoute({
  method: 'POST',
  path: '/period',
  summary: 'Close a month that has ended, and store its figures',
  permits: mayCloseMonths,
  body: z.object({ month: monthValidator }),
  response: monthReportValidator,
  async handle(call) {
    await transact(call, (work) => closeMonth(work, call.body.month));
    return answerWith(call, call.body.month);
  },
});

const reasonInput = z.object({
  reason: textValidator({ multiline: true }).nullish().describe('Required, in the body or in the query.'),
});

const reopenRoute = memberRoute({
  method: 'DELETE',
  path: '/period/:month',
  summary: 'Reopen a closed month',
  permits: mayCloseMonths,
  // Some clients cannot send a body with a DELETE.
  query: reasonInput,
  body: reasonInput,
  response: monthReportValidator,
  async handle(call) {
    const [month, reason] = [monthIn(call), call.body.reason ?? call.query.reason];
    if (!reason) throw new Refusal({ code: 'required', field: 'reason' });
    await transact(call, (work) => reopenMonth(work, month, reason));
    return answerWith(call, month);
  },
});

const FILE = { method: 'GET', permits: mayReadMonths, query: z.object(progressParameter) } as const;

const pdfRoute = memberRoute({
  ...FILE,
  path: '/period/:month/pdf',
  summary: 'Download a closed month as a PDF',
  produces: MEDIA_TYPES.pdf,
  handle: (call) => sendMonth(call, 'pdf'),
});

const workbookRoute = memberRoute({
  ...FILE,
  path: '/period/:month/xlsx',
  summary: 'Download a closed month as an Excel workbook',
  produces: MEDIA_TYPES.xlsx,
  handle: (call) => sendMonth(call, 'xlsx'),
});

export const serverModule = {
  hooks: guardHooks,
  routes: [listRoute, readRoute, closeRoute, reopenRoute, pdfRoute, workbookRoute],
} satisfies ServerModule;
