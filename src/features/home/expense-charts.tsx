import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { BarPoint } from '@/components/charts/bar-chart';
import { BarChart } from '@/components/charts/lazy-charts';
import { ChartPanel } from '@/crud/chart-panel';
import { addDays, daysIn, localDate, monthOf, type Period } from '@/domain/calendar';
import { dailyCostOf } from '@/domain/fuel/dashboard';
import { useBusiness } from '@/hooks/business-context';
import { serverNow } from '@/client/server-clock';
import { useFormat } from '@/hooks/use-format';
import { useMeasures } from '@/hooks/use-measures';
import { useCalendarNames } from './use-calendar-names';
import type { SectionProps } from './use-links';

// More bars than these would be too thin to read.
const MOST_DAYS = 92;
const MOST_MONTHS = 60;
const FILLS = { kind: 'fill' };

/** Every day of a short period. Of a long one, the last that have come. */
function chartedDays({ startDate, endDate }: Period, today: string): string[] {
  const isLong = daysIn({ startDate, endDate }) > MOST_DAYS;
  const last = isLong && endDate > today ? today : endDate;
  const count = Math.min(MOST_DAYS, daysIn({ startDate, endDate: last }));
  return Array.from({ length: count }, (_day, index) => addDays(last, index + 1 - count));
}

function chartedMonths({ startDate, endDate }: Period): Period[] {
  const months: Period[] = [];
  for (let last = endDate; last >= startDate && months.length < MOST_MONTHS;) {
    const month = monthOf(last);
    months.unshift(month);
    last = addDays(month.startDate, -1);
  }
  return months;
}

export function DailyExpense({ dashboard, links }: SectionProps): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const names = useCalendarNames();
  const { label, text } = useMeasures();
  const { period, daily } = dashboard;
  const today = localDate(serverNow(), useBusiness().timeZone);
  const days = chartedDays(period, today);
  const costs = new Map(daily.map(({ date, cost }) => [date, cost]));
  const average = dailyCostOf(dashboard, { ...period, startDate: days[0] ?? period.startDate }, today);
  const points = days.map((date): BarPoint => {
    const value = costs.get(date) ?? null;
    const to = links.logs(FILLS, { startDate: date, endDate: date });
    return {
      id: date,
      label: format.date(date),
      tick: names.shortDay(date),
      value,
      text: text('cost', value),
      to,
    };
  });
  const notes = [
    days[0] !== period.startDate && t('dashboard.charts.lastDays', { count: days.length }),
    average !== null && t('dashboard.charts.average', { value: text('dailyCost', average) }),
  ];

  return (
    <ChartPanel
      title={t('dashboard.charts.daily')}
      height={256}
      note={notes.filter(Boolean).join(' · ')}
      points={points}
      columns={[t('dashboard.charts.day'), label('cost')]}
      empty={t('dashboard.charts.noFills')}
    >
      <BarChart points={points} reference={average} />
    </ChartPanel>
  );
}

export function MonthlyExpense({ dashboard, links }: SectionProps): ReactElement {
  const { t } = useTranslation();
  const names = useCalendarNames();
  const { label, text } = useMeasures();
  const { period, trend, trendPeriod } = dashboard;
  const months = chartedMonths(trendPeriod);
  const points = months.map((days): BarPoint => {
    const value = trend.find(({ month }) => days.startDate.startsWith(month))?.cost ?? null;
    return {
      id: days.startDate,
      label: names.period(days),
      tick: names.shortMonth(days.startDate),
      value,
      text: text('cost', value),
      to: links.logs(FILLS, days),
      muted: days.endDate < period.startDate,
    };
  });

  return (
    <ChartPanel
      title={t('dashboard.charts.monthly')}
      height={284}
      note={names.period({ ...trendPeriod, ...(months[0] && { startDate: months[0].startDate }) })}
      points={points}
      columns={[t('dashboard.charts.month'), label('cost')]}
      empty={t('dashboard.charts.noFills')}
    >
      <BarChart points={points} />
    </ChartPanel>
  );
}
