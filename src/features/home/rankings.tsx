import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useId, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Explanation } from '@/components/explanation';
import { OptionalLink } from '@/components/optional-link';
import { Plate } from '@/components/plate';
import { Panel } from '@/crud/panel';
import { FEWEST_RANKED_STRETCHES, PLACES, type Placing, type RankedMeasure } from '@/domain/fuel/rankings';
import { appliesTo } from '@/domain/fuel/shown-measures';
import { useMeasures } from '@/hooks/use-measures';
import type { SectionProps } from './use-links';

interface RankingKind {
  name: keyof SectionProps['dashboard']['rankings'];
  measure: RankedMeasure;
  of?: 'employees' | 'tires';
  /** Shown only when someone is in it. */
  isOccasional?: true;
}

const RANKINGS: RankingKind[] = [
  { name: 'mostEconomical', measure: 'economy' },
  { name: 'mostCostEffective', measure: 'costPerDistance' },
  { name: 'mostEfficientEmployees', measure: 'efficiency', of: 'employees' },
  { name: 'mostEfficientTireBrands', measure: 'efficiency', of: 'tires' },
  { name: 'leastEconomical', measure: 'economy' },
  { name: 'leastCostEffective', measure: 'costPerDistance' },
  { name: 'highestFuelUsed', measure: 'fuelUsed' },
  { name: 'highestCost', measure: 'cost' },
  { name: 'mostEconomicalElectric', measure: 'energyEconomy', isOccasional: true },
  { name: 'mostEconomicalGas', measure: 'massEconomy', isOccasional: true },
  { name: 'highestVolumePerHour', measure: 'volumePerHour', isOccasional: true },
  { name: 'highestCostPerHour', measure: 'costPerHour', isOccasional: true },
];

const GRID = {
  display: 'grid',
  gridTemplateColumns: {
    xs: 'minmax(0, 1fr)',
    sm: 'repeat(2, minmax(0, 1fr))',
    lg: 'repeat(4, minmax(0, 1fr))',
  },
  columnGap: 4,
  rowGap: 3,
};
const PLACE = {
  display: 'flex',
  alignItems: 'center',
  gap: 1,
  minHeight: 36,
  borderTop: 1,
  borderColor: 'divider',
};

function Ranking({ dashboard, links, name, measure, of }: SectionProps & RankingKind): ReactElement {
  const { t } = useTranslation();
  const { how, text } = useMeasures();
  const id = useId();
  const title = t(`dashboard.rankings.${name}`);
  const placings = dashboard.rankings[name];
  const needs = t(`dashboard.rankings.${of === 'tires' ? 'needsTires' : 'needsStretches'}`, {
    count: FEWEST_RANKED_STRETCHES,
  });
  const isSum = measure === 'cost' || measure === 'fuelUsed';
  const linkTo = (placing: Placing): string | undefined =>
    of === 'tires'
      ? links.logs({ tireBrand: placing.label })
      : links.logs({ [of ? 'responsibleId' : 'vehicleId']: placing.id });

  return (
    <div>
      <Box sx={{ display: 'flex', alignItems: 'center', mb: 1 }}>
        <Typography id={id} variant="subtitle2" component="h3">
          {title}
        </Typography>
        <Explanation
          name={title}
          text={[how(measure), of && t(`dashboard.rankings.${of}`), !isSum && needs]
            .filter(Boolean)
            .join(' ')}
        />
      </Box>
      {placings.length === 0 ? (
        <Typography variant="body2" color="text.secondary" sx={{ ...PLACE, pt: 1 }}>
          {isSum ? t('dashboard.noData') : needs}
        </Typography>
      ) : (
        <Box component="ol" aria-labelledby={id} sx={{ m: 0, p: 0, typography: 'body2' }}>
          {placings.map((placing, index) => (
            <Box key={placing.id} component="li" sx={PLACE}>
              <Box aria-hidden sx={{ color: 'text.secondary', fontSize: 12 }}>
                {index + 1}
              </Box>
              <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
                <OptionalLink to={linkTo(placing)}>
                  {of ? placing.label : <Plate>{placing.label}</Plate>}
                </OptionalLink>
              </Box>
              <Box sx={{ fontWeight: index === 0 ? 650 : 400, whiteSpace: 'nowrap' }}>
                {text(measure, placing.value)}
              </Box>
            </Box>
          ))}
        </Box>
      )}
    </div>
  );
}

/** Where every vehicle would be placed, the rankings repeat the table of vehicles, and so wait to be asked for. */
export function Rankings(props: SectionProps): ReactElement {
  const { t } = useTranslation();
  const { rankings, totals, vehicles } = props.dashboard;
  const [isAskedFor, setAskedFor] = useState(false);
  const shown = RANKINGS.filter(
    ({ name, measure, isOccasional }) =>
      rankings[name].length > 0 || (!isOccasional && appliesTo(totals, measure)),
  );
  const isFolded = vehicles.length <= PLACES;
  return (
    <>
      {isFolded && (
        <Button
          size="small"
          aria-expanded={isAskedFor}
          endIcon={isAskedFor ? <ExpandLess /> : <ExpandMore />}
          onClick={() => setAskedFor(!isAskedFor)}
          sx={{ justifySelf: 'start' }}
        >
          {t('dashboard.rankings.title')}
        </Button>
      )}
      {(isAskedFor || !isFolded) && (
        <Panel title={t('dashboard.rankings.title')}>
          <Box sx={GRID}>
            {shown.map((kind) => (
              <Ranking key={kind.name} {...props} {...kind} />
            ))}
          </Box>
        </Panel>
      )}
    </>
  );
}
