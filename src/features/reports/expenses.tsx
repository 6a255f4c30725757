import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { BarPoint } from '@/components/charts/bar-chart';
import { BarChart } from '@/components/charts/lazy-charts';
import { DataTable, type TableColumn } from '@/components/data-table';
import { ChartPanel } from '@/crud/chart-panel';
import { Panel } from '@/crud/panel';
import { expenseChart, tickOf } from '@/domain/fuel/expense-chart';
import type { FuelReport } from '@/domain/fuel/report';
import { periodName } from '@/domain/period-name';
import { useMeasures } from '@/hooks/use-measures';

type FuelRow = FuelReport['byFuelType'][number];

const PAIR = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 3fr) minmax(0, 2fr)' },
  gap: 2,
};

/** When the money went, and on which fuel. */
export function Expenses({ report }: { report: FuelReport }): ReactElement {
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
  const columns = (['fuelBought', 'cost'] as const).map((name): TableColumn<FuelRow> => ({
    label: label(name),
    isFigure: true,
    render: (row) => text(name, row[name]),
  }));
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
        <DataTable label={t('reports.byFuelType')} columns={[{ label: t('reports.fuelType'), isRowHeader: true, wraps: true, render: fuelName }, ...columns]} sx={{ mt: -1 }}
          rows={report.byFuelType}
        />
      </Panel>
    </Box>
  );
}
