import { addDays, daysSoFar, monthOf, yearOf, type Period } from './calendar';

export type Span = 'year' | 'month';

/** Consecutive whole years, whole months, or days. */
export interface PeriodPart extends Period {
  span: Span | 'day';
  /** Whether it is added, or taken away. */
  sign: 1 | -1;
}

const PERIOD_OF = { year: yearOf, month: monthOf };

/** `2026` or `2026-03`. */
export function spanName(date: string, span: Span): string {
  return date.slice(0, span === 'year' ? 'YYYY'.length : 'YYYY-MM'.length);
}

function negated(part: PeriodPart): PeriodPart {
  return { ...part, sign: part.sign === 1 ? -1 : 1 };
}

/**
 * When the period covers most of a year or month, it is quicker to take the whole and subtract the rest. Future days
 * have no logs, so they cost nothing to read.
 */
function splitInside(period: Period, span: Span, shorter: readonly Span[], today: string): PeriodPart[] {
  const { startDate, endDate } = period;
  const whole = PERIOD_OF[span](startDate);
  if (daysSoFar(period, today) * 2 <= daysSoFar(whole, today)) return splitPeriod(period, shorter, today);
  const rest = [
    ...(startDate > whole.startDate ? [{ ...whole, endDate: addDays(startDate, -1) }] : []),
    ...(endDate < whole.endDate ? [{ ...whole, startDate: addDays(endDate, 1) }] : []),
  ];
  return [
    { span, sign: 1, ...whole },
    ...rest.flatMap((some) => splitPeriod(some, shorter, today)).map(negated),
  ];
}

/** Parts that add up to a period, with as much as can be in each of `spans`, the longest first, and the rest in days. */
export function splitPeriod(period: Period, spans: readonly Span[], today: string): PeriodPart[] {
  const [{ startDate, endDate }, [span, ...shorter]] = [period, spans];
  if (!span) return [{ span: 'day', sign: 1, ...period }];
  const [first, last] = [PERIOD_OF[span](startDate), PERIOD_OF[span](endDate)];
  const head = startDate > first.startDate ? { startDate, endDate: first.endDate } : undefined;
  const tail = endDate < last.endDate ? { startDate: last.startDate, endDate } : undefined;
  if (first.startDate === last.startDate && (head || tail)) return splitInside(period, span, shorter, today);
  const whole = {
    startDate: head ? addDays(head.endDate, 1) : startDate,
    endDate: tail ? addDays(tail.startDate, -1) : endDate,
  };
  return [
    ...(head ? splitInside(head, span, shorter, today) : []),
    ...(whole.startDate < whole.endDate ? [{ span, sign: 1 as const, ...whole }] : []),
    ...(tail ? splitInside(tail, span, shorter, today) : []),
  ];
}
