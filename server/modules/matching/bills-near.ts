import { sql } from 'kysely';
import { addDays, DAY, localDate } from '@/domain/calendar';
import { COVERAGE_REACH_DAYS, POSTING_DAYS } from '@/domain/matching/coverage';
import { readDocumentNumber } from '@/domain/matching/document-number';
import { FIGURES_REACH, LONGEST_REACH } from '@/domain/matching/rules';
import type { Reader } from '@server/crud/reader';
import type { FillRow } from './charge-table';
import { timesOf } from './claims';
import type { Span } from './load-pool';

/* One query that spares most logs any matching, as they are saved before their statement comes. Both err towards yes. */

/** A charge with no time is stored somewhere in its day, which a change of clocks may lengthen. */
const LONGEST_DAY = DAY + DAY / 8;

/** Whether a new log could pair with any charge, or lie on a covered day. */
export async function mayBeBilled({ db, actor }: Reader, log: FillRow): Promise<boolean> {
  const { id: businessId } = actor.business;
  const key = readDocumentNumber(log.receiptNumber)?.key;
  const within = (reach: number): ReturnType<typeof sql> =>
    sql`"occurredAt" between ${log.occurredAt - reach} and ${log.occurredAt + reach}`;
  const hasNumber =
    key === undefined ? sql`1 = 0` : sql`"documentNumber" like ${/^\d+$/.test(key) ? `%${key}%` : '%'}`;
  const couldPair = sql`"businessId" = ${businessId} and ${within(LONGEST_REACH)} and
    (${within(FIGURES_REACH)} or ("dateOnly" = 1 and ${within(FIGURES_REACH + LONGEST_DAY)}) or ${hasNumber})`;
  const { rows } = await sql`
    select 1 from charges where "vehicleId" = ${log.vehicleId} and ${couldPair}
    union all select 1 from charges where "vehicleId" is null and ${couldPair}
    union all select 1 from statements where "businessId" = ${businessId}
      and "endDate" >= ${addDays(log.localDate, POSTING_DAYS)}
      and "startDate" <= ${addDays(log.localDate, COVERAGE_REACH_DAYS)}
    limit 1`.execute(db);
  return rows.length > 0;
}

/** Whether the business has any charge or statement near these times, of whichever vehicle. */
export async function hasBillsNear({ db, actor }: Reader, spans: readonly Span[]): Promise<boolean> {
  const { id: businessId, timeZone } = actor.business;
  const times = timesOf(spans.flatMap(({ from, to }) => [{ occurredAt: from }, { occurredAt: to }]));
  if (!times) return false;
  const [from, to] = [times.from - LONGEST_REACH, times.to + LONGEST_REACH];
  const { rows } = await sql`
    select 1 from charges where "businessId" = ${businessId} and "occurredAt" between ${from} and ${to}
    union all select 1 from statements where "businessId" = ${businessId}
      and "endDate" >= ${localDate(from, timeZone)} and "startDate" <= ${localDate(to, timeZone)}
    limit 1`.execute(db);
  return rows.length > 0;
}
