import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { BarPoint } from '@/components/charts/bar-chart';
import { BarChart } from '@/components/charts/lazy-charts';
import { DataTable, type TableColumn } from '@/components/data-table';
import { MessageView } from '@/components/message-view';
import { NamedIcon } from '@/components/named-icon';
import { Stat } from '@/components/stat';
import { ChartPanel } from '@/crud/chart-panel';
import { Panel } from '@/crud/panel';
import { expenseChart, tickOf } from '@/domain/fuel/expense-chart';
import { MOST_PDF_LOGS, type FuelReport } from '@/domain/fuel/report';
import { appliesTo, boughtMeasureOf, measuresFor, OCCASIONAL } from '@/domain/fuel/shown-measures';
import { periodName } from '@/domain/period-name';
import { useMeasures, type MeasureName } from '@/hooks/use-measures';
import { searchOf, type ReportState, type Selection } from './use-report';
import { Vehicles } from './vehicles';

type FuelRow = FuelReport['byFuelType'][number];

const PAIR = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 3fr) minmax(0, 2fr)' },
  gap: 2,
};

/** When the money went, and on which fuel. */
function Expenses({ report }: { report: FuelReport }): ReactElement {
  const { t, i18n } = useTranslation();
  const { label, text } = useMeasures();
  const { step, bars } = expenseChart(report);
  const points = bars.map((bar): BarPoint => ({
    id: bar.startDate,
    label: periodName(bar, i18n.language),
    tick: tickOf(bar, step, i18n.language),
    value: bar.cost,
    text: text('cost', bar.cost),
  }));
  const bought = [...new Set(report.byFuelType.map(({ fuelType }) => boughtMeasureOf(fuelType)))];
  const columns: TableColumn<FuelRow>[] = [
    {
      label: bought.length > 1 ? t('dashboard.mixed.fuelBought') : label(bought[0] ?? 'fuelBought'),
      isFigure: true,
      render: (row) => text(boughtMeasureOf(row.fuelType), row[boughtMeasureOf(row.fuelType)]),
    },
    { label: label('cost'), isFigure: true, render: (row) => text('cost', row.cost) },
  ];
  const fuelName = ({ fuelType }: FuelRow): string =>
    t(fuelType ? `options.fuelType.${fuelType}` : 'reports.unknownFuel');

  return (
    <Box sx={PAIR}>
      <ChartPanel
        title={t(`reports.chart.${step}`)}
        points={points}
        columns={[t('crud.period.label'), label('cost')]}
        empty={t('dashboard.charts.noFills')}
      >
        <BarChart points={points} />
      </ChartPanel>
      <Panel title={t('reports.byFuelType')}>
        <DataTable
          label={t('reports.byFuelType')}
          columns={[
            { label: t('reports.fuelType'), isRowHeader: true, wraps: true, render: fuelName },
            ...columns,
          ]}
          sx={{ mt: -1 }}
          rows={report.byFuelType}
        />
      </Panel>
    </Box>
  );
}

const LEADING: MeasureName[] = ['cost', 'fuelBought', 'distance', 'economy'];
const OTHERS: MeasureName[] = [
  'dailyCost',
  'costPerVolume',
  'costPerDistance',
  'fuelUsed',
  'efficiency',
  'savings',
  'co2Kg',
  'refills',
  ...OCCASIONAL,
];

const GRID = {
  display: 'grid',
  gridTemplateColumns: { xs: 'repeat(2, minmax(0, 1fr))', sm: 'repeat(4, minmax(0, 1fr))' },
  gap: 2,
  m: 0,
};

function Totals({ report: { totals, period } }: { report: FuelReport }): ReactElement {
  const { t, i18n } = useTranslation();
  const { stat, leftOutOfCo2 } = useMeasures();
  const leading = LEADING.map((name) => measuresFor(totals, name)[0]);
  const names = [...new Set([...leading, ...OTHERS])].filter((name) => appliesTo(totals, name));
  return (
    <Panel title={t('reports.totals', { period: periodName(period, i18n.language) })}>
      <Box component="dl" sx={GRID}>
        {names.map((name) => (
          <Stat key={name} {...stat(totals, name)} large={leading.includes(name)}>
            {name === 'co2Kg' &&
              leftOutOfCo2(totals).map((note) => (
                <Typography key={note} variant="caption" component="div" color="text.secondary">
                  {note}
                </Typography>
              ))}
          </Stat>
        ))}
      </Box>
    </Panel>
  );
}

const EVERYTHING: Selection = {
  from: '',
  to: '',
  fleetId: undefined,
  vehicleId: undefined,
  fuelType: undefined,
};

function NoLogs({ selection, change }: ReportState): ReactElement {
  const { t } = useTranslation();
  const isNarrowed = String(searchOf(selection)) !== String(searchOf(EVERYTHING));
  return (
    <MessageView
      level="h2"
      icon={<NamedIcon name="report" fontSize="large" />}
      title={t('reports.empty.title')}
      message={t(isNarrowed ? 'reports.empty.message' : 'dashboard.empty.never')}
    >
      {isNarrowed && (
        <Button variant="outlined" onClick={() => change(EVERYTHING)}>
          {t('reports.empty.showAll')}
        </Button>
      )}
    </MessageView>
  );
}

export function ReportView({ report, state }: { report: FuelReport; state: ReportState }): ReactElement {
  const { t } = useTranslation();
  const { selection, isStale } = state;
  const { logs } = report.totals;
  if (logs === 0) return <NoLogs {...state} />;
  return (
    <Stack spacing={2} aria-busy={isStale} sx={{ opacity: isStale ? 0.6 : 1, transition: 'opacity 0.2s' }}>
      {logs > MOST_PDF_LOGS && (
        <Alert severity="info" role="note">
          {t('reports.summaryOnly', { count: logs, limit: MOST_PDF_LOGS })}
        </Alert>
      )}
      {selection.fuelType && (
        <Alert severity="info" role="note">
          {t('reports.fuelNote')}
        </Alert>
      )}
      <Totals report={report} />
      {report.daily.length > 0 && <Expenses report={report} />}
      <Vehicles vehicles={report.vehicles} selection={selection} />
    </Stack>
  );
}
