import Box from '@mui/material/Box';
import { useTheme } from '@mui/material/styles';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { seriesColor } from '@/components/charts/chart';
import { ChartArea } from '@/components/charts/chart-area';
import { PieChart } from '@/components/charts/lazy-charts';
import { OptionalLink } from '@/components/optional-link';
import { Panel } from '@/crud/panel';
import { FUEL_TYPES } from '@/domain/fuel/fuel-types';
import { useMeasures } from '@/hooks/use-measures';
import type { SectionProps } from './use-links';

/** A fuel keeps its colour from one period to the next. */
const COLOR_ORDER = [
  ...new Set(['diesel', 'regular', 'ecopais', 'premium', 'lpg', 'e85', 'other', null, ...FUEL_TYPES]),
];

/** The pie, with a legend that holds all its figures. */
export function FuelTypes({ dashboard, links }: SectionProps): ReactElement {
  const { t, i18n } = useTranslation();
  const { mode } = useTheme().palette;
  const { text } = useMeasures();
  const title = t('dashboard.charts.byFuelType');
  const points = dashboard.byFuelType
    .filter(({ cost }) => cost > 0)
    .map(({ fuelType, cost }) => ({
      id: String(fuelType),
      label: fuelType ? t(`options.fuelType.${fuelType}`) : t('crud.picker.unset'),
      series: COLOR_ORDER.indexOf(fuelType),
      value: cost,
      text: text('cost', cost),
      to: fuelType ? links.logs({ fuelType }) : undefined,
    }));

  return (
    <Panel title={title}>
      <ChartArea name={title} points={points} height={156}>
        <PieChart points={points} />
      </ChartArea>
      <Box component="ul" sx={{ display: 'grid', gap: 0.75, m: 0, mt: 2, p: 0, typography: 'body2' }}>
        {points.map(({ id, label, value, text: cost, to, series }) => (
          <Box key={id} component="li" sx={{ display: 'flex', alignItems: 'center', gap: 1, minHeight: 22 }}>
            <Box
              sx={{
                flex: 'none',
                width: 10,
                height: 10,
                borderRadius: '3px',
                bgcolor: seriesColor(mode, series),
              }}
            />
            <Box sx={{ mr: 'auto' }}>
              <OptionalLink to={to}>{label}</OptionalLink>
            </Box>
            <Box sx={{ fontWeight: 600 }}>{cost}</Box>
            <Box sx={{ minWidth: 44, textAlign: 'right', color: 'text.secondary' }}>
              {(value / dashboard.totals.cost).toLocaleString(i18n.language, { style: 'percent' })}
            </Box>
          </Box>
        ))}
      </Box>
    </Panel>
  );
}
