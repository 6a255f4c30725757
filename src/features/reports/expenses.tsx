import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { BarPoint } from '@/components/charts/bar-chart';
import { BarChart } from '@/components/charts/lazy-charts';
import { ChartPanel } from '@/crud/chart-panel';
import { Panel } from '@/crud/panel';
import { expenseChart, tickOf } from '@/domain/fuel/expense-chart';
import type { FuelReport } from '@/domain/fuel/report';
import { periodName } from '@/domain/period-name';
import { useMeasures } from '@/hooks/use-measures';
import { FigureTable, type FigureColumn } from './figure-table';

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
  const columns = (['fuelBought', 'cost'] as const).map((name): FigureColumn<FuelRow> => ({
    name,
    label: label(name),
    value: (row) => row[name],
    cell: (row) => text(name, row[name]),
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
        <FigureTable
          name={t('reports.byFuelType')}
          lead={{ label: t('reports.fuelType'), key: fuelName, cell: fuelName }}
          columns={columns}
          rows={report.byFuelType}
        />
      </Panel>
    </Box>
  );
}
