import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Stat } from '@/components/stat';
import type { ListProps } from '@/crud/extensions/extension';
import { appliesTo } from '@/domain/fuel/shown-measures';
import { useMeasures, type MeasureName } from '@/hooks/use-measures';
import { useTotals } from './use-totals';

const MEASURES: MeasureName[] = [
  'cost',
  'fuelBought',
  'distance',
  'economy',
  'costPerVolume',
  'refills',
  'hours',
  'volumePerHour',
  'energyBought',
  'energyEconomy',
  'massBought',
  'massEconomy',
  'additiveBought',
  'fuelLost',
  'lossCost',
];
const TILES = {
  display: 'grid',
  gridTemplateColumns: { xs: 'repeat(2, 1fr)', sm: 'repeat(3, 1fr)', lg: 'repeat(6, auto)' },
  gap: 1.5,
  m: 0,
};

/** The measures of the whole filter, not of the page. */
export function Totals({ filters, query }: ListProps): ReactElement | null {
  const { t } = useTranslation();
  const { stat } = useMeasures();
  const { totals, isStale, hasFailed } = useTotals(filters);
  const asksForVoid = query.filters.status?.includes('void') === true;
  if (hasFailed) return null;
  if (!totals) return <Skeleton variant="rounded" height={72} sx={{ mb: 2 }} />;
  if (totals.logs === 0 && !asksForVoid) return null;

  return (
    <Paper
      component="section"
      variant="outlined"
      aria-label={t('review.totals.title')}
      aria-busy={isStale}
      sx={{ display: 'grid', gap: 1, mb: 2, px: 2, py: 1.5, opacity: isStale ? 0.6 : 1 }}
    >
      {totals.logs > 0 && (
        <Box component="dl" sx={TILES}>
          {MEASURES.filter((name) => appliesTo(totals, name)).map((name) => (
            <Stat key={name} {...stat(totals, name)} />
          ))}
        </Box>
      )}
      {asksForVoid && (
        <Typography variant="body2" color="text.secondary">
          {t('review.totals.noVoid')}
        </Typography>
      )}
    </Paper>
  );
}
