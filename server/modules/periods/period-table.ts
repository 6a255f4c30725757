import { sql, type SqlBool } from 'kysely';
import type { Resource } from '@/schema/resource';
import type { Reader } from '@server/crud/reader';
import { businessTable, isIn, type Condition } from '@server/crud/rows';
import { tableName } from '@server/platform/database/tables';
import { prebuilt } from '@server/platform/database/compiled';

/** One closing of a month. It stays after the month is reopened, to tell who did that and why. */
export interface StoredPeriod {
  businessId: string;
  id: string;
  /** `YYYY-MM` */
  month: string;
  closedAt: number;
  /** A name, which outlives its account. */
  closedBy: string;
  /** The `MonthFigures`, as JSON. */
  figures: string;
  reopenedAt: number | null;
  reopenedBy: string | null;
  reason: string | null;
}

declare module '@server/platform/database/tables' {
  interface Tables {
    periods: StoredPeriod;
    /** The logs, charges and imports that came after a month was closed. Clocks cannot be trusted to tell. */
    lateArrivals: { businessId: string; periodId: string; rowId: string };
  }
}

const findClosed = prebuilt((db, { businessId }: { businessId: string }) =>
  db
    .selectFrom('periods')
    .select(['month', 'id'])
    .where('businessId', '=', businessId)
    .where('reopenedAt', 'is', null),
);

/** The id of each closed month's closing, by its month. */
export async function closedMonths({ db, actor }: Reader): Promise<Map<string, string>> {
  const closed = await findClosed(db, { businessId: actor.business.id });
  return new Map(closed.map(({ month, id }) => [month, id]));
}

/** Every closing of a month, or of all months. The latest comes first. */
export function findClosings({ db, actor }: Reader, month?: string): Promise<StoredPeriod[]> {
  return db
    .selectFrom('periods')
    .selectAll()
    .where('businessId', '=', actor.business.id)
    .$if(month !== undefined, (closings) => closings.where('month', '=', month ?? ''))
    .orderBy('month', 'desc')
    .orderBy('closedAt', 'desc')
    .orderBy('id', 'desc')
    .execute();
}

export function isStanding({ reopenedAt }: StoredPeriod): boolean {
  return reopenedAt === null;
}

export function arrivedAfter(reader: Reader, periodId: string): Condition {
  return isIn('id', businessTable(reader, 'lateArrivals').select('rowId').where('periodId', '=', periodId));
}

/** Whether a log or a charge, and this import of it, were there when its month was closed. */
export function isInClosedFigures({ actor }: Reader, resource: Resource, importId: string): Condition {
  const table = sql.table(tableName(resource.name));
  return sql<SqlBool>`exists (
    select 1 from periods
    where periods."businessId" = ${actor.business.id}
      and periods."reopenedAt" is null
      and periods.month = substr(${table}."localDate", 1, 7)
      and not exists (
        select 1 from "lateArrivals" as late
        where late."businessId" = periods."businessId"
          and late."periodId" = periods.id
          and late."rowId" in (${table}.id, ${importId})))`;
}
