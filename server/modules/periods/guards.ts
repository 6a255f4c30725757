import { addDays, startOfLocalDay } from '@/domain/calendar';
import { daysOfMonth, monthKey } from '@/domain/closing';
import type { Problem } from '@/domain/problem';
import { businesses } from '@/resources/businesses';
import { charges } from '@/resources/charges';
import { fuelLogs } from '@/resources/fuel-logs';
import type { Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';
import { isHidden } from '@server/crud/hidden-rows';
import { defineHooks, type Write } from '@server/crud/hooks';
import type { Reader } from '@server/crud/reader';
import { businessRows, businessTable, isIn, type RowQuery } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import { chunksOf } from '@server/platform/database/chunks';
import { Refusal } from '@server/platform/refusal';
import { closedMonths, isInClosedFigures } from './period-table';

/*
 * A closed month's figures are stored, so nothing can alter them. These rules keep the logs and charges behind them
 * as they were, too. What is new is never refused: it is marked as late, and is then as free as any other row.
 */

interface Dated {
  id: string;
  localDate: string;
  importId?: unknown;
}

const DATED: readonly Resource[] = [fuelLogs, charges];

/** What the reconciliation's money comes from. A charge's vehicle and log can still be put right. */
const CHARGE_FIGURES = ['occurredAt', 'kind', 'total', 'billed', 'tax', 'fuelAmount', 'fuelType'] as const;

function closedRefusal(month: string, field?: string): Refusal {
  return new Refusal({ code: 'periodClosed', field, params: { month } });
}

/** Which of these rows belong to a closed month, and which of those came late. */
async function standingOf(reader: Reader, rows: readonly Dated[]): Promise<Map<string, 'closed' | 'late'>> {
  const closed = await closedMonths(reader);
  const periodOf = new Map(rows.map(({ id, localDate }) => [id, closed.get(monthKey(localDate))]));
  const ids = rows.map(({ id }) => id).filter((id) => periodOf.get(id));
  const standings = new Map<string, 'closed' | 'late'>(ids.map((id) => [id, 'closed']));
  if (ids.length === 0) return standings;
  const marks = await businessTable(reader, 'lateArrivals')
    .select(['periodId', 'rowId'])
    .where(isIn('periodId', [...new Set(ids.map((id) => periodOf.get(id)))]))
    .where(isIn('rowId', ids))
    .$castTo<{ periodId: string; rowId: string }>()
    .execute();
  for (const { periodId, rowId } of marks) if (periodOf.get(rowId) === periodId) standings.set(rowId, 'late');
  return standings;
}

async function requireNotClosed(work: Work, row: Dated, field?: string): Promise<void> {
  if ((await standingOf(work, [row])).get(row.id) === 'closed')
    throw closedRefusal(monthKey(row.localDate), field);
}

/** The hooks of logs and of charges have set the new date by now. */
async function requireNoMoveIn(
  work: Work,
  { before, values }: Write<Dated, { localDate?: string | null }>,
): Promise<void> {
  const month = values.localDate && monthKey(values.localDate);
  if (!before || !month || month === monthKey(before.localDate)) return;
  if ((await closedMonths(work)).has(month)) throw closedRefusal(month, 'occurredAt');
}

async function markLate({ db, actor }: Work, marks: { periodId: string; rowId: string }[]): Promise<void> {
  for (const some of chunksOf(marks)) {
    const rows = some.map((mark) => ({ businessId: actor.business.id, ...mark }));
    await db
      .insertInto('lateArrivals')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

const arrivals = new WeakMap<Work, Dated[]>();

function noteArrival(work: Work, row: Dated): void {
  if (!arrivals.get(work)?.push(row)) arrivals.set(work, [row]);
  work.defer('mark-late-arrivals', async () => {
    const rows = arrivals.get(work) ?? [];
    arrivals.delete(work);
    const closed = await closedMonths(work);
    const marks = rows
      .map(({ id, localDate }) => ({ rowId: id, periodId: closed.get(monthKey(localDate)) ?? '' }))
      .filter(({ periodId }) => periodId);
    await markLate(work, marks);
  });
}

async function showStanding(reader: Reader, rows: (Dated & AnyRow)[]): Promise<void> {
  const standings = await standingOf(reader, rows);
  for (const row of rows) {
    row.inClosedMonth = standings.get(row.id) === 'closed';
    row.afterClosing = standings.get(row.id) === 'late';
  }
}

/** A correction is refused by the declaration's `closed`, which reads what `present` fills in. */
const logHooks = defineHooks(fuelLogs, {
  inBatches: true,
  beforeWrite: requireNoMoveIn,
  afterStore(work, before: (Dated & { voided: number }) | undefined, after: typeof before) {
    if (!before && after) noteArrival(work, after);
    else if (before && after && before.voided !== after.voided && !isHidden(work, before))
      work.defer(`void-in-closed-month ${before.id}`, () => requireNotClosed(work, before));
  },
  present: showStanding,
});

/** An import is never refused, and an undo was checked as a whole before it began. */
function isImportOrUndo(work: Work): boolean {
  return Boolean(work.actor.stagedImport?.isSeen);
}

async function requireRemovable(work: Work, charge: Dated): Promise<void> {
  if (!isImportOrUndo(work)) await requireNotClosed(work, charge);
}

const chargeHooks = defineHooks(charges, {
  inBatches: true,
  async beforeWrite(work, write) {
    // A statement or an invoice that posts late may complete a charge that is already there.
    if (!write.before || work.importId || isImportOrUndo(work)) return;
    const field = CHARGE_FIGURES.find((name) => write.values[name] !== undefined);
    if (field) await requireNotClosed(work, write.before, field);
    await requireNoMoveIn(work, write);
  },
  afterStore(work, before: Dated | undefined, after: typeof before) {
    if (!after) return;
    // A statement and an invoice may date one purchase on either side of a month's end.
    if (!before || monthKey(before.localDate) !== monthKey(after.localDate)) noteArrival(work, after);
  },
  afterRemove: requireRemovable,
  afterRestore: requireRemovable,
});

async function firstOf(rows: RowQuery): Promise<Dated | undefined> {
  return rows.select(['id', 'localDate']).limit(1).$castTo<Dated>().executeTakeFirst();
}

/** A new zone moves the midnights at which months begin. That is refused only if a row would cross a closed one's. */
const zoneHooks = defineHooks(businesses, {
  inBatches: true,
  async beforeWrite(work, { before, values: { timeZone } }) {
    if (!before || !timeZone) return;
    for (const month of (await closedMonths(work)).keys()) {
      const { startDate, endDate } = daysOfMonth(month);
      for (const day of [startDate, addDays(endDate, 1)]) {
        const midnights = [before.timeZone, timeZone].map((zone) => startOfLocalDay(day, zone));
        for (const resource of DATED) {
          const crossing = businessRows(work, resource)
            .where('occurredAt', '>=', Math.min(...midnights))
            .where('occurredAt', '<', Math.max(...midnights));
          if (await firstOf(crossing)) throw closedRefusal(month, 'timeZone');
        }
      }
    }
  },
});

export const guardHooks = [logHooks, chargeHooks, zoneHooks];

/** What stops an import of logs of these days, if any is in a closed month. */
export async function findClosedDay(reader: Reader, days: Iterable<string>): Promise<Problem | undefined> {
  const closed = await closedMonths(reader);
  const month = [...days].map(monthKey).find((key) => closed.has(key));
  return month ? closedRefusal(month).problem : undefined;
}

/** An import that completes a closed month's charges did not bring them, so it can still be undone. */
export async function noteLateImport(work: Work, importId: string): Promise<void> {
  const periodIds = [...(await closedMonths(work)).values()];
  await markLate(
    work,
    periodIds.map((periodId) => ({ periodId, rowId: importId })),
  );
}

/** Refuses to undo an import that brought any of a closed month's logs or charges. */
export async function requireImportOpen(work: Work, importId: string): Promise<void> {
  if ((await closedMonths(work)).size === 0) return;
  for (const [resource, column] of [
    [fuelLogs, 'importId'] as const,
    [charges, 'importId'] as const,
    [charges, 'invoiceImportId'] as const,
  ]) {
    const brought = businessRows(work, resource).where(column, '=', importId);
    const row = await firstOf(brought.where(isInClosedFigures(work, resource, importId)));
    if (row) throw closedRefusal(monthKey(row.localDate));
  }
}
