import { addDays, type Period } from '@/domain/calendar';

/** How late a charge may post, and so be missing from the statement of its day. */
export const POSTING_DAYS = 5;

/** Statements further than this from a day say nothing of whether it is covered. */
export const COVERAGE_REACH_DAYS = 2 * POSTING_DAYS + 2;

/**
 * The days on which one vehicle's statements would show any charge. A statement is known only by its rows, so the next
 * follows on from it if no more than five days without a row lie between them.
 */
export function coveredDays(statements: readonly Period[]): Period[] {
  const joined: Period[] = [];
  for (const { startDate, endDate } of statements.toSorted((a, b) =>
    a.startDate.localeCompare(b.startDate),
  )) {
    const last = joined.at(-1);
    if (!last || startDate > addDays(last.endDate, POSTING_DAYS + 1)) joined.push({ startDate, endDate });
    else if (endDate > last.endDate) last.endDate = endDate;
  }
  return joined
    .map(({ startDate, endDate }) => ({ startDate, endDate: addDays(endDate, -POSTING_DAYS) }))
    .filter(({ startDate, endDate }) => startDate <= endDate);
}

export function isCovered(date: string, covered: readonly Period[] = []): boolean {
  return covered.some(({ startDate, endDate }) => startDate <= date && date <= endDate);
}
