import Box from '@mui/material/Box';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Change } from '@/components/change';
import type { BarPoint } from '@/components/charts/bar-chart';
import { BarChart } from '@/components/charts/lazy-charts';
import { Stat } from '@/components/stat';
import { StatusChip } from '@/components/status-chip';
import { ChartPanel } from '@/crud/chart-panel';
import type { RowProps } from '@/crud/extensions/extension';
import { LoadFailure } from '@/crud/list/list-states';
import { Panel } from '@/crud/panel';
import { addMonths, monthOf, type Period } from '@/domain/calendar';
import { measuresFor } from '@/domain/fuel/shown-measures';
import type { Trend, VehicleSummary } from '@/domain/fuel/summaries';
import { periodName } from '@/domain/period-name';
import { useApiQuery, type ApiQuery } from '@/hooks/use-api';
import { useMeasures, type MeasureName } from '@/hooks/use-measures';
import { fuelLogs } from '@/resources/fuel-logs';
import type { Vehicle } from '@/resources/vehicles';
import { logsRoute } from './routes';

const MONTHS = 12;
const TREND_TONES = { better: 'success', steady: 'default', worse: 'error' } as const;
const TILES = { display: 'grid', gridTemplateColumns: 'repeat(auto-fit, minmax(132px, 1fr))', gap: 2, m: 0 };

function useSummary({ id }: Vehicle): ApiQuery<'GET ./vehicle/:id/summary'> {
  const options = { live: [fuelLogs.name], placeholderData: undefined };
  return useApiQuery('GET ./vehicle/:id/summary', { params: { id } }, options);
}

function Note({ children }: { children: ReactNode }): ReactElement {
  return (
    <Typography
      variant="body2"
      component="div"
      color="text.secondary"
      sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 0.75, fontSize: 13 }}
    >
      {children}
    </Typography>
  );
}

function TrendLine({ trend }: { trend: Trend | null }): ReactElement {
  const { t, i18n } = useTranslation();
  const percent = Math.abs(trend?.change ?? 0).toLocaleString(i18n.language, { style: 'percent' });
  return (
    <Typography variant="body2" component="div" color={trend ? undefined : 'text.secondary'} sx={{ mt: 2 }}>
      {trend && (
        <Box component="span" sx={{ mr: 1 }}>
          <StatusChip
            label={t(`summaries.trend.${trend.direction}.label`)}
            tone={TREND_TONES[trend.direction]}
          />
        </Box>
      )}
      {trend ? t(`summaries.trend.${trend.direction}.text`, { percent }) : t('summaries.trend.unknown')}
    </Typography>
  );
}

function Costs({ vehicle, summary }: { vehicle: Vehicle; summary: VehicleSummary }): ReactElement {
  const { t } = useTranslation();
  const { text, stat, shown, isInverse, how } = useMeasures();
  const { year, monthly, recent, before, trend } = summary;
  const thisMonth = monthOf(year.endDate);
  const costIn = (day: string): number => monthly.find(({ month }) => day.startsWith(month))?.cost ?? 0;
  const logsOf = (period: Period): string => logsRoute({ vehicleId: vehicle.id }, period);
  const rates: MeasureName[] =
    vehicle.meter === 'hours'
      ? ['costPerHour', 'volumePerHour']
      : ['costPerDistance', measuresFor(recent, 'economy')[0]];

  return (
    <>
      <Box component="dl" sx={TILES}>
        <Stat
          large
          label={t('summaries.thisMonth')}
          how={how('cost')}
          value={text('cost', costIn(year.endDate))}
          to={logsOf(thisMonth)}
        >
          <Note>{t('summaries.lastMonth', { cost: text('cost', costIn(addMonths(year.endDate, -1))) })}</Note>
        </Stat>
        <Stat
          large
          label={t('summaries.year')}
          how={t('summaries.yearHow')}
          value={text('cost', year.cost)}
          to={logsOf(year)}
        >
          {year.upkeep ? <Note>{t('summaries.upkeep', { cost: text('cost', year.upkeep) })}</Note> : null}
        </Stat>
        {vehicle.meter !== 'none' &&
          rates.map((name) => {
            const isHigherBetter = name.toLowerCase().endsWith('economy') && !isInverse(name);
            const [now, then] = [shown(name, recent[name as 'cost']), shown(name, before[name as 'cost'])];
            // A change too small to be a trend is not called better or worse here either.
            const isJudged = trend !== null && (name !== trend.measure || trend.direction !== 'steady');
            return (
              <Stat key={name} large {...stat(recent, name)} to={logsOf(recent)}>
                <Note>
                  {t('summaries.recent')}{' '}
                  <Change
                    now={now}
                    before={then}
                    better={isJudged ? (isHigherBetter ? 'higher' : 'lower') : undefined}
                  />
                </Note>
              </Stat>
            );
          })}
      </Box>
      {vehicle.meter !== 'none' && <TrendLine trend={trend} />}
    </>
  );
}

/** What a vehicle costs, and whether it is getting worse. */
export function CostsPanel({ row }: RowProps<Vehicle>): ReactElement {
  const { t } = useTranslation();
  const { data, error, retry } = useSummary(row);
  const isUnused = data?.monthly.length === 0 && data.recent.logs === 0 && !data.year.upkeep;
  return (
    <Panel title={t('summaries.costs')}>
      {error && <LoadFailure error={error} onRetry={retry} />}
      {!data && !error && <Skeleton variant="rounded" height={122} />}
      {isUnused && <Typography color="text.secondary">{t('summaries.noFills')}</Typography>}
      {data && !isUnused && <Costs vehicle={row} summary={data} />}
    </Panel>
  );
}

export function MonthlyCostPanel({ row }: RowProps<Vehicle>): ReactNode {
  const { t, i18n } = useTranslation();
  const { text, label } = useMeasures();
  const { data } = useSummary(row);
  if (!data?.monthly.length) return null;
  const shortMonth = new Intl.DateTimeFormat(i18n.language, { month: 'short', timeZone: 'UTC' });
  const points = Array.from({ length: MONTHS }, (_, index): BarPoint => {
    const days = monthOf(addMonths(data.year.startDate, index));
    const value = data.monthly.find(({ month }) => days.startDate.startsWith(month))?.cost ?? null;
    return {
      id: days.startDate,
      label: periodName(days, i18n.language),
      tick: shortMonth.format(new Date(days.startDate)),
      value,
      text: text('cost', value),
      to: logsRoute({ vehicleId: row.id }, days),
    };
  });
  return (
    <ChartPanel
      title={t('dashboard.charts.monthly')}
      note={periodName(data.year, i18n.language)}
      points={points}
      columns={[t('dashboard.charts.month'), label('cost')]}
      empty={t('dashboard.charts.noFills')}
    >
      <BarChart points={points} />
    </ChartPanel>
  );
}
