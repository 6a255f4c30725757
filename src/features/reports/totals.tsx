import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Stat } from '@/components/stat';
import { Panel } from '@/crud/panel';
import type { FuelReport } from '@/domain/fuel/report';
import { periodName } from '@/domain/period-name';
import { useMeasures, type MeasureName } from '@/hooks/use-measures';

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
];

const GRID = {
  display: 'grid',
  gridTemplateColumns: { xs: 'repeat(2, minmax(0, 1fr))', sm: 'repeat(4, minmax(0, 1fr))' },
  gap: 2,
  m: 0,
};

export function Totals({ report: { totals, period } }: { report: FuelReport }): ReactElement {
  const { t, i18n } = useTranslation();
  const { stat, text } = useMeasures();
  return (
    <Panel title={t('reports.totals', { period: periodName(period, i18n.language) })}>
      <Box component="dl" sx={GRID}>
        {[...LEADING, ...OTHERS].map((name) => (
          <Stat key={name} {...stat(totals, name)} large={LEADING.includes(name)}>
            {name === 'co2Kg' && totals.fuelWithoutCo2 > 0 && (
              <Typography variant="caption" color="text.secondary">
                {t('dashboard.withoutCo2', { amount: text('fuelBought', totals.fuelWithoutCo2) })}
              </Typography>
            )}
          </Stat>
        ))}
      </Box>
    </Panel>
  );
}
