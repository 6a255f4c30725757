import { DAY, localDateTime } from '@/domain/calendar';

export const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;
export type Weekday = (typeof WEEKDAYS)[number];

/** A business's own. With no days, every day is worked; with no times, the whole of each working day. */
export interface WorkingHours {
  timeZone: string;
  workingDays: readonly string[];
  /** `HH:MM`. An end that is not after the start is on the next day, and that night belongs to the day it starts on. */
  workStart: string | null;
  workEnd: string | null;
}

export function hasWorkingHours({ workingDays, workStart }: WorkingHours): boolean {
  return workingDays.length > 0 || workStart !== null;
}

function weekdayOf(midnight: number): Weekday {
  return WEEKDAYS[(new Date(midnight).getUTCDay() + 6) % 7] ?? 'mon';
}

/** The weekday and `HH:MM` of an instant on the business's clock. */
export function clockAt(instant: number, timeZone: string): { day: Weekday; time: string } {
  const [date = '', time = ''] = localDateTime(instant, timeZone).split('T');
  return { day: weekdayOf(Date.parse(date)), time };
}

/** Both ends of the hours are inside them. A purchase with no time is outside only if all of its day is. */
export function isOutsideHours(hours: WorkingHours, instant: number, hasTime = true): boolean {
  if (!hasWorkingHours(hours)) return false;
  const { workingDays, workStart, workEnd, timeZone } = hours;
  const [date = '', time = ''] = localDateTime(instant, timeZone).split('T');
  const isWorked = (daysAgo: number): boolean =>
    workingDays.length === 0 || workingDays.includes(weekdayOf(Date.parse(date) - daysAgo * DAY));
  if (workStart === null || workEnd === null) return !isWorked(0);

  const [hasStarted, hasNotEnded] = [!hasTime || time >= workStart, !hasTime || time <= workEnd];
  if (workStart < workEnd) return !(isWorked(0) && hasStarted && hasNotEnded);
  return !((isWorked(0) && hasStarted) || (isWorked(1) && hasNotEnded));
}
