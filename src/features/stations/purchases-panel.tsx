import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Skeleton from '@mui/material/Skeleton';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { NO_VALUE } from '@/schema/format';
import type { BarPoint } from '@/components/charts/bar-chart';
import { BarChart } from '@/components/charts/lazy-charts';
import { DataTable, type TableColumn } from '@/components/data-table';
import { Stat } from '@/components/stat';
import { ChartPanel } from '@/crud/chart-panel';
import type { RowProps } from '@/crud/extensions/extension';
import { LoadFailure } from '@/crud/list/list-states';
import { PERIODS, useToday } from '@/crud/list/periods';
import { Panel } from '@/crud/panel';
import { useIsPhone } from '@/crud/use-is-phone';
import { addMonths, monthOf } from '@/domain/calendar';
import { monthKey } from '@/domain/closing';
import type { Pivot } from '@/domain/fuel/pivot';
import { boughtMeasureOf } from '@/domain/fuel/shown-measures';
import { comparePrices, type StationPrice } from '@/domain/fuel/station-prices';
import { monthName } from '@/domain/period-name';
import { planHas } from '@/domain/plans';
import { hasModule } from '@/domain/roles';
import { useBusiness, useViewer } from '@/hooks/business-context';
import { useApiQuery } from '@/hooks/use-api';
import { useFormat } from '@/hooks/use-format';
import { useMay } from '@/hooks/use-may';
import { useMeasures } from '@/hooks/use-measures';
import { fuelLogs } from '@/resources/fuel-logs';
import type { Station } from '@/resources/stations';
import { routeOf } from '@/schema/resource';

const [from, to] = PERIODS.last12Months;
/** Own stock and free charging have no price to compare. */
const paidAt = (where: object): { groupBy: string[] } => ({
  ...where,
  ...{ startDate: from, endDate: to, totalExpense_gte: 0.001 },
  groupBy: ['fuelType', 'month'],
});
const ALL_STATIONS = '/reports/analysis?view=stations';

const TILES = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(130px, 1fr))',
  gap: 2,
  m: 0,
  mb: 2,
};

type LogsOf = (period: { from: string; to: string }) => string | undefined;

function PriceTable({ prices }: { prices: StationPrice[] }): ReactElement {
  const { t, i18n } = useTranslation();
  const format = useFormat();
  const percent = new Intl.NumberFormat(i18n.language, {
    style: 'percent',
    maximumFractionDigits: 1,
    signDisplay: 'exceptZero',
  });
  const figure = (label: string, render: (row: StationPrice) => ReactNode): TableColumn<StationPrice> => ({
    label,
    render,
    isFigure: true,
  });
  const columns: TableColumn<StationPrice>[] = [
    {
      label: t('reports.fuelType'),
      isRowHeader: true,
      wraps: true,
      render: ({ fuelType }) => t(fuelType ? `options.fuelType.${fuelType}` : 'reports.unknownFuel'),
    },
    figure(t('analysis.station.here'), (row) => format.of(row).aligned(row.price, 'unitPrice')),
    figure(t('analysis.station.elsewhere'), (row) => format.of(row).aligned(row.elsewhere, 'unitPrice')),
    figure(t('analysis.station.difference'), ({ difference }) =>
      difference === null ? NO_VALUE : percent.format(difference),
    ),
    figure(t('dashboard.mixed.fuelBought'), (row) =>
      format.measure(boughtMeasureOf(row.fuelType), row.bought),
    ),
    figure(t('analysis.overpaid.label'), (row) => format.measure('cost', row.overpaid)),
  ];
  return (
    <DataTable
      label={t('analysis.station.here')}
      rows={prices}
      columns={useIsPhone() ? columns.slice(0, 4) : columns}
    />
  );
}

function MonthlyCost({ pivot, logsOf }: { pivot: Pivot; logsOf: LogsOf }): ReactElement {
  const { t, i18n } = useTranslation();
  const { label, text } = useMeasures();
  const today = useToday();
  const points = Array.from({ length: 12 }, (_, index): BarPoint => {
    const { startDate, endDate } = monthOf(addMonths(today, index - 11));
    const id = monthKey(startDate);
    const value = pivot.subtotals[1]?.find(({ keys }) => keys[0] === id)?.cost ?? null;
    const tick = new Date(startDate).toLocaleDateString(i18n.language, { month: 'short', timeZone: 'UTC' });
    return {
      id,
      value,
      tick,
      label: monthName(id, i18n.language),
      text: text('cost', value),
      to: logsOf({ from: startDate, to: endDate }),
    };
  });
  return (
    <ChartPanel
      title={t('dashboard.charts.monthly')}
      points={points}
      columns={[t('dashboard.charts.month'), label('cost')]}
      empty={t('dashboard.charts.noFills')}
    >
      <BarChart points={points} />
    </ChartPanel>
  );
}

function Purchases({ stationId }: { stationId: string }): ReactElement {
  const { t, i18n } = useTranslation();
  const { stat, text } = useMeasures();
  const options = { live: [fuelLogs.name], placeholderData: () => undefined };
  const here = useApiQuery('GET ./report/pivot', { query: paidAt({ stationId }) }, options);
  const others = useApiQuery('GET ./report/pivot', { query: paidAt({ stationId_ne: stationId }) }, options);
  const mayOpenLogs = useMay(fuelLogs, 'list');
  const logsOf: LogsOf = (period) =>
    mayOpenLogs ? `${routeOf(fuelLogs)}?${new URLSearchParams({ ...period, stationId })}` : undefined;
  const share = (part: number, whole: number): { share: string } => ({
    share: (part / whole).toLocaleString(i18n.language, { style: 'percent', maximumFractionDigits: 1 }),
  });

  const title = t('analysis.station.title');
  const failed = [here, others].find(({ error }) => error);
  if (failed?.error) return <LoadFailure error={failed.error} onRetry={failed.retry} />;
  if (!here.data || !others.data) return <Skeleton variant="rounded" height={260} />;
  const { totals } = here.data;
  if (totals.logs === 0) {
    return (
      <Panel title={title}>
        <Typography color="text.secondary">{t('analysis.station.none')}</Typography>
      </Panel>
    );
  }

  const compare = (
    <Button size="small" component={Link} to={ALL_STATIONS}>
      {t('analysis.station.compare')}
    </Button>
  );
  const note = (words: string): ReactElement => (
    <Typography variant="body2" color="text.secondary" sx={{ mt: 0.5, fontSize: 13 }}>
      {words}
    </Typography>
  );
  return (
    <Stack spacing={2}>
      <Panel title={title} actions={compare}>
        <Box component="dl" sx={TILES}>
          <Stat {...stat(totals, 'cost')} to={logsOf({ from, to })} large>
            {note(t('analysis.station.share', share(totals.cost, totals.cost + others.data.totals.cost)))}
          </Stat>
          <Stat
            label={t('analysis.overpaid.label')}
            how={t('analysis.overpaid.how')}
            value={text('cost', totals.overpaid)}
            large
          >
            {note(t('analysis.station.ofCost', share(totals.overpaid, totals.cost)))}
          </Stat>
          <Stat {...stat(totals, 'refills')} large />
        </Box>
        <PriceTable prices={comparePrices(here.data.rows, others.data.rows)} />
        {note(t('analysis.station.fair'))}
      </Panel>
      <MonthlyCost pivot={here.data} logsOf={logsOf} />
    </Stack>
  );
}

/** What was spent at a station, its prices beside the others', and what was overpaid there. It is a report. */
export function PurchasesPanel({ row }: RowProps<Station>): ReactNode {
  const [{ plan }, viewer] = [useBusiness(), useViewer()];
  return planHas(plan, 'reports') && hasModule(viewer, 'reports') && <Purchases stationId={row.id} />;
}
