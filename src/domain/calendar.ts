import { tzOffset } from '@date-fns/tz/tzOffset';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Calendar dates as `YYYY-MM-DD`, both included. */
export interface Period {
  startDate: string;
  endDate: string;
}

export const DATE_PRESETS = ['currentMonth', 'previousMonth', 'currentYear', 'previousYear'] as const;
export type DatePreset = (typeof DATE_PRESETS)[number];

// A calendar date has no zone. Its arithmetic is done in UTC, where every day has 24 hours.
function utcMidnight(date: string): number {
  return Date.parse(`${date}T00:00:00Z`);
}

function utcDate(instant: number): string {
  return new Date(instant).toISOString().slice(0, -'T00:00:00.000Z'.length);
}

function offsetAt(instant: number, timeZone: string): number {
  return Math.round(tzOffset(timeZone, new Date(instant)) * MINUTE);
}

export function localDate(instant: number, timeZone: string): string {
  return utcDate(instant + offsetAt(instant, timeZone));
}

/** `YYYY-MM-DDTHH:MM`, as a clock in the zone shows it. */
export function localDateTime(instant: number, timeZone: string): string {
  return new Date(instant + offsetAt(instant, timeZone)).toISOString().slice(0, -':00.000Z'.length);
}

/** The day's first instant, also where a change of clocks skips or repeats midnight. */
export function startOfLocalDay(date: string, timeZone: string): number {
  const midnight = utcMidnight(date);
  const candidates = [midnight - DAY, midnight + DAY].map((near) => midnight - offsetAt(near, timeZone));
  return Math.min(...candidates.filter((instant) => instant + offsetAt(instant, timeZone) >= midnight));
}

export function addDays(date: string, days: number): string {
  return utcDate(utcMidnight(date) + days * DAY);
}

/** Below zero if `to` is the earlier. */
export function daysBetween(from: string, to: string): number {
  return (utcMidnight(to) - utcMidnight(from)) / DAY;
}

export function isCalendarDate(text: string): boolean {
  if (!/^[1-9]\d{3}-\d{2}-\d{2}$/.test(text)) return false;
  const midnight = utcMidnight(text);
  return !Number.isNaN(midnight) && utcDate(midnight) === text;
}

/** Whether `text` names a zone. A bare offset does not: only some runtimes take one. */
export function isTimeZone(text: string): boolean {
  if (!/^[a-z]/i.test(text)) return false;
  try {
    new Intl.DateTimeFormat('en-US', { timeZone: text });
    return true;
  } catch {
    return false;
  }
}

/** The calendar month that holds `date`. */
export function monthOf(date: string): Period {
  const startDate = `${date.slice(0, -2)}01`;
  const nextMonth = `${addDays(startDate, 31).slice(0, -2)}01`;
  return { startDate, endDate: addDays(nextMonth, -1) };
}

export function yearOf(date: string): Period {
  const year = date.slice(0, 4);
  return { startDate: `${year}-01-01`, endDate: `${year}-12-31` };
}

/** The whole month or year, days still to come included. */
export function presetPeriod(preset: DatePreset, today: string): Period {
  const periodOf = preset === 'currentMonth' || preset === 'previousMonth' ? monthOf : yearOf;
  const current = periodOf(today);
  return preset === 'currentMonth' || preset === 'currentYear'
    ? current
    : periodOf(addDays(current.startDate, -1));
}

/** `today`, `today-30d` or `monthStart-1m`. A `+` that a URL did not escape arrives as a space. */
export const RELATIVE_DAY = /^(today|monthStart|monthEnd|yearStart|yearEnd)(?:([-+ ]\d{1,3})([dwmy]))?$/;

/** The same day of another month, or the given `day` of it. Where the month is too short, it is its last. */
export function addMonths(date: string, months: number, day = Number(date.slice(-2))): string {
  const first = new Date(utcMidnight(monthOf(date).startDate));
  const { startDate, endDate } = monthOf(utcDate(first.setUTCMonth(first.getUTCMonth() + months)));
  const sameDay = startDate.slice(0, -2) + String(day).padStart(2, '0');
  return sameDay < endDate ? sameDay : endDate;
}

/** The date that a relative day stands for. A date stands for itself. */
export function resolveDay(text: string, today: string): string {
  const [, anchor, count = 0, unit] = RELATIVE_DAY.exec(text) ?? [];
  if (!anchor) return text;
  const steps = Number(count);
  const inDays = unit === 'd' || unit === 'w';
  // Months are counted before the month's end is taken, so that `monthEnd-1m` is a month's end. Days are counted after.
  const day = inDays ? today : addMonths(today, unit === 'y' ? 12 * steps : steps);
  const { startDate, endDate } = anchor.startsWith('month') ? monthOf(day) : yearOf(day);
  const anchored = anchor === 'today' ? day : anchor.endsWith('Start') ? startDate : endDate;
  return inDays ? addDays(anchored, unit === 'w' ? 7 * steps : steps) : anchored;
}

export function daysIn({ startDate, endDate }: Period): number {
  return Math.max(0, (utcMidnight(endDate) - utcMidnight(startDate)) / DAY + 1);
}

/** As many whole months before for a month, a quarter or a year, whatever their lengths. Else as many days. */
export function previousPeriod(period: Period): Period {
  const { startDate } = period;
  const endDate = addDays(startDate, -1);
  if (monthOf(startDate).startDate !== startDate || monthOf(period.endDate).endDate !== period.endDate)
    return { startDate: addDays(startDate, -daysIn(period)), endDate };
  const [first, last] = [new Date(utcMidnight(startDate)), new Date(utcMidnight(period.endDate))];
  const years = last.getUTCFullYear() - first.getUTCFullYear();
  const months = 12 * years + last.getUTCMonth() - first.getUTCMonth() + 1;
  return { startDate: utcDate(first.setUTCMonth(first.getUTCMonth() - months)), endDate };
}

/** The period's days up to and including today; 0 when it has not begun. */
export function daysSoFar({ startDate, endDate }: Period, today: string): number {
  return daysIn({ startDate, endDate: endDate < today ? endDate : today });
}

/**
 * The days that a daily average divides by: none before logging began, and none still to come. A period that
 * logging never reached keeps its days, so that its average is zero.
 */
export function daysLogged(period: Period, firstLogDate: string | null, today: string): number {
  const beganInside =
    firstLogDate !== null && firstLogDate > period.startDate && firstLogDate <= period.endDate;
  return daysSoFar(beganInside ? { ...period, startDate: firstLogDate } : period, today);
}
