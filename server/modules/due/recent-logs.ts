import { sql } from 'kysely';
import { RECENT_LOGS, recentUseOf, type RecentLog, type RecentUse } from '@/domain/due/recent-use';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import type { Reader } from '@server/crud/reader';
import { businessRows, isIn, type RowQuery } from '@server/crud/rows';
import { chunksOf } from '@server/platform/database/chunks';

/* Each query reads a few entries from the end of each vehicle's index, so its time does not grow with the logs. */

/** The last logs of the outer query's vehicle, whoever logged them: a figure never depends on who asks. */
function lastLogs(reader: Reader, count: number): RowQuery {
  return businessRows(reader, fuelLogs)
    .whereRef('fuelLogs.vehicleId', '=', 'vehicles.id')
    .where('voided', '=', 0)
    .orderBy('occurredAt', 'desc')
    .limit(sql.lit(count));
}

/** Those of the vehicles that have logs, but none after this day. */
export async function findQuietIds(reader: Reader, among: RowQuery, day: string): Promise<string[]> {
  const lastLogOn = sql`${lastLogs(reader, 1).select('localDate')}`;
  const quiet = await among.select('id').where(lastLogOn, '<=', day).execute();
  return quiet.map(({ id }) => id as string);
}

function unpack(packed: string): RecentLog[] {
  return packed
    .split(',')
    .map((log) => log.split(' '))
    .sort(([one], [other]) => Number(one) - Number(other))
    .map(([, date = '', driven]) => ({ date, driven: driven ? Number(driven) : null }));
}

export async function loadRecentUse(reader: Reader, ids: readonly string[]): Promise<Map<string, RecentUse>> {
  // SQLite has no lateral join, so each vehicle's logs come as one text.
  const log = sql`"occurredAt" || ' ' || "localDate" || ' ' ||
    case when trusted = 1 then cast(coalesce(distance, hours, 0) as text) else '' end`;
  const recent = lastLogs(reader, RECENT_LOGS).select(log.as('log'));
  const packed = sql<string | null>`(select string_agg(log, ',') from ${recent} as recent)`;
  const uses = new Map<string, RecentUse>();
  for (const chunk of chunksOf([...new Set(ids)])) {
    const rows = businessRows(reader, vehicles)
      .select(['id', packed.as('logs')])
      .where(isIn('id', chunk));
    for (const { id, logs } of await rows.execute()) {
      const use = logs && recentUseOf(unpack(logs as string));
      if (use) uses.set(id as string, use);
    }
  }
  return uses;
}
