import { serverNow } from '@/client/server-clock';
import { localDate } from '@/domain/calendar';
import { useBusiness } from '@/hooks/business-context';

/** Each period's first and last day, relative to today, so that a link or a saved view stays current. */
export const PERIODS = {
  all: ['', ''],
  today: ['today', 'today'],
  last7Days: ['today-6d', 'today'],
  last30Days: ['today-29d', 'today'],
  last90Days: ['today-89d', 'today'],
  currentMonth: ['monthStart', 'monthEnd'],
  previousMonth: ['monthStart-1m', 'monthEnd-1m'],
  last12Months: ['monthStart-11m', 'monthEnd'],
  currentYear: ['yearStart', 'yearEnd'],
  previousYear: ['yearStart-1y', 'yearEnd-1y'],
  beforeToday: ['', 'today-1d'],
  next30Days: ['today', 'today+30d'],
} as const;

export type PeriodName = keyof typeof PERIODS;

export const PERIOD_NAMES = Object.keys(PERIODS) as PeriodName[];

export function periodNamed(from: string, to: string): PeriodName | undefined {
  return PERIOD_NAMES.find((name) => PERIODS[name][0] === from && PERIODS[name][1] === to.replace(' ', '+'));
}

/** The date in the business. */
export function useToday(): string {
  return localDate(serverNow(), useBusiness().timeZone);
}
