import { HOUR, localDate } from '@/domain/calendar';
import type { Problem } from '@/domain/problem';

/** The furthest that any zone runs ahead of UTC. */
const WIDEST_OFFSET = 14 * HOUR;

/** Refuses a day that has not begun anywhere: a mistyped year would put off a reminder for good. */
export function checkPastDate(
  field: string,
  date: string | null | undefined,
  now: number,
): Problem | undefined {
  return date && date > localDate(now + WIDEST_OFFSET, 'UTC') ? { code: 'dateAhead', field } : undefined;
}
