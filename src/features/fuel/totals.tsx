import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Stat } from '@/components/stat';
import type { ListProps } from '@/crud/extensions/extension';
import { useIsPhone } from '@/crud/use-is-phone';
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
/** A phone starts with these few, so that the first logs are in sight. */
const FEW = 4;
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
  const [showsAll, setShowsAll] = useState(false);
  const isPhone = useIsPhone();
  const asksForVoid = query.filters.status?.includes('void') === true;
  if (hasFailed) return null;
  if (!totals) return <Skeleton variant="rounded" height={isPhone ? 160 : 72} sx={{ mb: 2 }} />;
  if (totals.logs === 0 && !asksForVoid) return null;

  const measures = totals.logs > 0 ? MEASURES.filter((name) => appliesTo(totals, name)) : [];
  // One more line of two takes no more room than the button.
  const isFolded = isPhone && !showsAll && measures.length > FEW + 2;
  const shown = isFolded ? measures.slice(0, FEW) : measures;
  return (
    <Paper
      component="section"
      variant="outlined"
      aria-label={t('review.totals.title')}
      aria-busy={isStale}
      sx={{ display: 'grid', gap: 1, mb: 2, px: 2, py: 1.5, opacity: isStale ? 0.6 : 1 }}
    >
      {shown.length > 0 && (
        <Box component="dl" sx={TILES}>
          {shown.map((name) => (
            <Stat key={name} {...stat(totals, name)} />
          ))}
        </Box>
      )}
      {isFolded && (
        <Button size="small" onClick={() => setShowsAll(true)} sx={{ justifySelf: 'end', my: -0.5 }}>
          {t('crud.related.seeAll', { count: measures.length })}
        </Button>
      )}
      {asksForVoid && (
        <Typography variant="body2" color="text.secondary">
          {t('review.totals.noVoid')}
        </Typography>
      )}
    </Paper>
  );
}
