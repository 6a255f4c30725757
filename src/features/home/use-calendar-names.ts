import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Period } from '@/domain/calendar';
import { periodName } from '@/domain/period-name';

interface CalendarNames {
  period: (period: Period) => string;
  /** For an axis. */
  shortMonth: (date: string) => string;
  shortDay: (date: string) => string;
}

export function useCalendarNames(): CalendarNames {
  const { language } = useTranslation().i18n;
  return useMemo(() => {
    const formatOf = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
      new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' });
    const shortMonth = formatOf({ month: 'short' });
    const shortDay = formatOf({ month: 'short', day: 'numeric' });
    return {
      period: (period) => periodName(period, language),
      shortMonth: (date) => shortMonth.format(new Date(date)),
      shortDay: (date) => shortDay.format(new Date(date)),
    };
  }, [language]);
}
