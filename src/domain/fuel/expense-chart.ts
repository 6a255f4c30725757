import { addDays, daysIn, monthOf, type Period } from '@/domain/calendar';
import { fromThousandths, toThousandths } from '@/domain/units';
import type { FuelReport } from './report';
import { sum } from './statistics';

const MOST_DAILY_BARS = 62;
const LONGEST_MONTHLY_CHART = 4 * 366;

export type ChartStep = 'day' | 'month' | 'year';

export interface ExpenseBar extends Period {
  /** `null` where there was no fill. */
  cost: number | null;
}

const END_OF: Record<ChartStep, (date: string) => string> = {
  day: (date) => date,
  month: (date) => monthOf(date).endDate,
  year: (date) => `${date.slice(0, 4)}-12-31`,
};

/** A report's chart: the period's expense in as many bars as can be read. A very long one is cut to its fills. */
export function expenseChart({ period, daily }: Pick<FuelReport, 'period' | 'daily'>): {
  step: ChartStep;
  bars: ExpenseBar[];
} {
  const bought = {
    startDate: daily[0]?.date ?? period.endDate,
    endDate: daily.at(-1)?.date ?? period.endDate,
  };
  const span = daysIn(period) > LONGEST_MONTHLY_CHART ? bought : period;
  const step =
    daysIn(span) <= MOST_DAILY_BARS ? 'day' : daysIn(span) <= LONGEST_MONTHLY_CHART ? 'month' : 'year';
  const bars: ExpenseBar[] = [];
  for (let next: string | undefined = span.startDate; next;) {
    const startDate: string = next;
    const end = END_OF[step](startDate);
    const endDate = end < span.endDate ? end : span.endDate;
    const days = daily.filter(({ date }) => date >= startDate && date <= endDate);
    const cost = fromThousandths(sum(days.map((day) => toThousandths(day.cost))));
    bars.push({ startDate, endDate, cost: days.length > 0 ? cost : null });
    next = endDate < span.endDate ? addDays(endDate, 1) : undefined;
  }
  return { step, bars };
}

const TICKS: Record<ChartStep, Intl.DateTimeFormatOptions> = {
  day: { month: 'short', day: 'numeric' },
  month: { year: 'numeric', month: 'short' },
  year: { year: 'numeric' },
};

/** A bar's name on the axis. */
export function tickOf({ startDate }: Period, step: ChartStep, language: string): string {
  return new Date(startDate).toLocaleDateString(language, { ...TICKS[step], timeZone: 'UTC' });
}
