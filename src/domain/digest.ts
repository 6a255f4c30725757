import { addDays, HOUR, localDate, startOfLocalDay } from './calendar';

export const DIGEST_FREQUENCIES = ['weekly', 'daily', 'never'] as const;
export type DigestFrequency = (typeof DIGEST_FREQUENCIES)[number];

export const DEFAULT_DIGEST: DigestFrequency = 'weekly';

const SENT_FROM = 7 * HOUR;

/**
 * The day of the latest digest that has fallen due in a zone: each is due at 07:00, and a weekly one on Monday. So a
 * server that was down then sends it late, but sends no older one.
 */
export function digestDay(frequency: 'weekly' | 'daily', now: number, timeZone: string): string {
  const today = localDate(now, timeZone);
  const day = now >= dueAt(today, timeZone) ? today : addDays(today, -1);
  return frequency === 'daily' ? day : addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

export function dueAt(day: string, timeZone: string): number {
  return startOfLocalDay(day, timeZone) + SENT_FROM;
}
