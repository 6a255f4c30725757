import { HOUR, localDate } from '@/domain/calendar';
import type { Problem } from '@/domain/problem';

/** The furthest that any zone runs ahead of UTC. */
const WIDEST_OFFSET = 14 * HOUR;

/**
 * Refuses a day still to come: a mistyped year would put off a reminder for good. Without `today`, that is a day
 * that has not begun anywhere, since a program may date by its own zone.
 */
export function checkPastDate(
  field: string,
  date: string | null | undefined,
  { now, today = localDate(now + WIDEST_OFFSET, 'UTC') }: { now: number; today?: string },
): Problem | undefined {
  return date && date > today ? { code: 'dateAhead', field } : undefined;
}
