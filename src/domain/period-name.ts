import { monthOf, type Period } from './calendar';

/** A calendar month by its name, any other period by its ends. */
export function periodName({ startDate, endDate }: Period, language: string): string {
  const month = monthOf(startDate);
  const [start, end] = [new Date(startDate), new Date(endDate)];
  return month.startDate === startDate && month.endDate === endDate
    ? start.toLocaleDateString(language, { month: 'long', year: 'numeric', timeZone: 'UTC' })
    : new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeZone: 'UTC' }).formatRange(start, end);
}

/** From `YYYY-MM`. */
export function monthName(month: string, language: string): string {
  return periodName(monthOf(`${month}-01`), language);
}
