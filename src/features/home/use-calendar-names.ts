import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { monthOf, type Period } from '@/domain/calendar';

interface CalendarNames {
  /** A calendar month by its name, any other period by its ends. */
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
    const month = formatOf({ month: 'long', year: 'numeric' });
    const day = formatOf({ dateStyle: 'medium' });
    const shortMonth = formatOf({ month: 'short' });
    const shortDay = formatOf({ month: 'short', day: 'numeric' });
    return {
      period: ({ startDate, endDate }) => {
        const whole = monthOf(startDate);
        return whole.startDate === startDate && whole.endDate === endDate
          ? month.format(new Date(startDate))
          : day.formatRange(new Date(startDate), new Date(endDate));
      },
      shortMonth: (date) => shortMonth.format(new Date(date)),
      shortDay: (date) => shortDay.format(new Date(date)),
    };
  }, [language]);
}
