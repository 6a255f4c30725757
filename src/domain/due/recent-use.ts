import { addDays, daysBetween } from '@/domain/calendar';
import { median, sum } from '@/domain/fuel/statistics';

/** How many of a vehicle's last logs tell how it is used. */
export const RECENT_LOGS = 20;

/** A vehicle is silent after this many of its usual gaps, and never before this many days. */
const SILENT_GAPS = 3;
export const LEAST_SILENT_DAYS = 7;

export interface RecentLog {
  date: string;
  /** How far its meter went since the last trusted reading. `null` unless its own reading is trusted. */
  driven: number | null;
}

export interface RecentUse {
  lastLogOn: string;
  /** The median of the days from one day with a log to the next. */
  usualGap: number;
  /** The first day on which it counts as silent, if it logs no more. */
  silentFrom: string;
  /** What its meter gains in a day, and the day of its last trusted reading. */
  pace: { daily: number; readOn: string } | null;
}

function paceOf(logs: readonly RecentLog[]): RecentUse['pace'] {
  // What the first reading gained was driven before these days began.
  const [first, ...later] = logs.filter(({ driven }) => driven !== null);
  const last = later.at(-1);
  if (!first || !last || first.date === last.date) return null;
  const daily = sum(later.map(({ driven }) => driven ?? 0)) / daysBetween(first.date, last.date);
  return daily > 0 ? { daily, readOn: last.date } : null;
}

/** From a vehicle's last logs, the oldest first. With logs on fewer than two days, nothing about it is usual yet. */
export function recentUseOf(logs: readonly RecentLog[]): RecentUse | undefined {
  const days = [...new Set(logs.map(({ date }) => date))];
  const gaps = days.slice(1).map((day, index) => daysBetween(days[index] ?? day, day));
  const lastLogOn = days.at(-1);
  if (!lastLogOn || gaps.length === 0) return undefined;
  const usualGap = median(gaps);
  const silentFrom = addDays(lastLogOn, Math.max(LEAST_SILENT_DAYS, Math.ceil(SILENT_GAPS * usualGap)));
  return { lastLogOn, usualGap, silentFrom, pace: paceOf(logs) };
}

export function isSilent(use: RecentUse, today: string): boolean {
  return today >= use.silentFrom;
}
