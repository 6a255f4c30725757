import { addDays, monthOf, yearOf, type Period } from './calendar';

export type Span = 'year' | 'month';

/** Consecutive whole years, whole months, or days. */
export interface PeriodPart extends Period {
  span: Span | 'day';
}

const PERIOD_OF = { year: yearOf, month: monthOf };

/** `2026` or `2026-03`. */
export function spanName(date: string, span: Span): string {
  return date.slice(0, span === 'year' ? 'YYYY'.length : 'YYYY-MM'.length);
}

/** Covers a period exactly, with as much of it as will go in each of `spans`, the longest first, and the rest in days. */
export function splitPeriod(period: Period, [span, ...shorter]: readonly Span[]): PeriodPart[] {
  const { startDate, endDate } = period;
  if (!span) return [{ span: 'day', ...period }];
  const [first, last] = [PERIOD_OF[span](startDate), PERIOD_OF[span](endDate)];
  const head = startDate > first.startDate ? { startDate, endDate: first.endDate } : undefined;
  const tail = endDate < last.endDate ? { startDate: last.startDate, endDate } : undefined;
  if (first.startDate === last.startDate && (head || tail)) return splitPeriod(period, shorter);
  const whole = {
    startDate: head ? addDays(head.endDate, 1) : startDate,
    endDate: tail ? addDays(tail.startDate, -1) : endDate,
  };
  return [
    ...(head ? splitPeriod(head, shorter) : []),
    ...(whole.startDate < whole.endDate ? [{ span, ...whole }] : []),
    ...(tail ? splitPeriod(tail, shorter) : []),
  ];
}
