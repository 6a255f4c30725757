import { isCalendarDate, localDate } from '@/domain/calendar';
import { MOST_PDF_LOGS, type FuelReport } from '@/domain/fuel/report';
import { periodName } from '@/domain/period-name';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { rowBatches } from '@server/crud/export/row-batches';
import { buildReport } from '@server/modules/fuel-reports/build-report';
import type { Subject } from '@server/modules/fuel-reports/subject';
import { coverageOf, type Wording } from '@server/modules/fuel-reports/wording';
import type { Advance } from '@server/platform/sheets/progress';
import { chartBlocks } from './chart';
import { COLORS, type Block, type PdfDocument } from './document';
import { findLetterhead, letterheadBlock, totalsBlocks } from './front';
import { documentOf, heading, note } from './parts';
import { fuelTable, logTable, vehicleTable } from './tables';

interface PdfOptions {
  generationDate: string | undefined;
  /** Aborted when nobody is waiting for the file any more. */
  signal: AbortSignal;
  /** Starts telling the progress through so many rows. */
  track: (total: number) => Promise<Advance>;
}

async function logBlocks({ reader, logs }: Subject, report: FuelReport, wording: Wording): Promise<Block[]> {
  if (report.totals.logs > MOST_PDF_LOGS) return [];
  const batches = rowBatches(reader, fuelLogs, logs, 'occurredAt') as AsyncIterable<unknown>;
  return [
    heading(wording.t('reports.logs')),
    ...(await logTable(batches as AsyncIterable<FuelLog[]>, report, wording, reader.actor.business.timeZone)),
  ];
}

async function bodyOf(subject: Subject, report: FuelReport, wording: Wording): Promise<Block[]> {
  const { t } = wording;
  const { logs } = report.totals;
  if (logs === 0) return [heading(t('reports.empty.title'))];
  const cut = t('reports.summaryOnly', { count: logs, limit: MOST_PDF_LOGS });
  return [
    ...totalsBlocks(report, wording),
    ...(logs > MOST_PDF_LOGS ? [{ ...note(cut), color: COLORS.ink, size: 8.5 }] : []),
    ...(report.daily.length > 0 ? chartBlocks(report, wording) : []),
    ...(report.daily.length > 0 ? [heading(t('reports.byFuelType')), fuelTable(report, wording)] : []),
    heading(t('dashboard.vehicles.title')),
    vehicleTable(report, wording),
    note(t(wording.figures.economy.isInverse ? 'reports.peers.howInverse' : 'reports.peers.how')),
    ...(await logBlocks(subject, report, wording)),
  ];
}

async function compose(subject: Subject, wording: Wording, generationDate?: string): Promise<PdfDocument> {
  const { t, language } = wording;
  const { services, actor } = subject.reader;
  const day =
    generationDate && isCalendarDate(generationDate)
      ? generationDate
      : localDate(generationDate ? Date.parse(generationDate) : services.now(), actor.business.timeZone);
  const period = periodName(subject.period, language);
  const title = [t('reports.fuelReport'), actor.business.name, period].join(' – ');
  const front = letterheadBlock(await findLetterhead(subject.reader), {
    title: t('reports.fuelReport'),
    period: period.charAt(0).toUpperCase() + period.slice(1),
    coverage: coverageOf(subject, wording)
      .map(([name, value]) => t('reports.pdf.named', { name, value }))
      .join('    '),
    generated: t('reports.pdf.generated', { date: periodName({ startDate: day, endDate: day }, language) }),
  });
  return documentOf(title, [front, ...(await bodyOf(subject, await buildReport(subject), wording))], wording);
}

/** Returns nothing once `signal` is aborted. A PDF that is still queued takes no memory. */
export async function makePdf(
  subject: Subject,
  wording: Wording,
  { generationDate, signal, track }: PdfOptions,
): Promise<Uint8Array | undefined> {
  const { services, actor } = subject.reader;
  let advance: Advance | undefined;
  async function layOut(): Promise<PdfDocument> {
    const document = await compose(subject, wording, generationDate);
    advance = await track(
      document.blocks.flatMap((block) => (block.kind === 'table' ? block.body : [])).length,
    );
    return document;
  }
  try {
    const options = { owner: actor.business.id, signal, onReport: (rows: number) => advance?.(rows) };
    return await services.workers.run('print-report', layOut, options);
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  }
}
