import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { serverNow } from '@/client/server-clock';
import { Change } from '@/components/change';
import { Stat } from '@/components/stat';
import { Panel } from '@/crud/panel';
import { localDate } from '@/domain/calendar';
import { hasPrevious, isPreviousPartial } from '@/domain/fuel/dashboard';
import type { FuelType } from '@/domain/fuel/fuel-types';
import type { Measures } from '@/domain/fuel/measures';
import { appliesTo, measuresFor } from '@/domain/fuel/shown-measures';
import { useBusiness } from '@/hooks/business-context';
import { shownValue, useMeasures, type MeasureName } from '@/hooks/use-measures';
import { vehicles } from '@/resources/vehicles';
import type { SectionProps } from './use-links';

interface Figure {
  name: MeasureName;
  better?: 'higher' | 'lower';
  /**
   * A sum grows as the days pass, so it can be compared with the whole previous period only once this one has ended.
   */
  isSum?: boolean;
  // What tells the logs that the figure comes from.
  kind?: 'fill';
  status?: 'loss';
  fuelType?: FuelType;
}

const OF_OTHER_ASSETS: Figure[] = [
  { name: 'hours', isSum: true },
  { name: 'volumePerHour', better: 'lower' },
  { name: 'costPerHour', better: 'lower' },
  { name: 'energyBought', isSum: true, fuelType: 'electric' },
  { name: 'energyEconomy', better: 'higher', fuelType: 'electric' },
  { name: 'massBought', isSum: true, fuelType: 'cng' },
  { name: 'massEconomy', better: 'higher', fuelType: 'cng' },
  { name: 'additiveBought', isSum: true, fuelType: 'adblue' },
];

const FIGURES: Figure[] = [
  { name: 'cost', better: 'lower', isSum: true, kind: 'fill' },
  { name: 'dailyCost', better: 'lower', kind: 'fill' },
  { name: 'economy', better: 'higher' },
  { name: 'costPerDistance', better: 'lower' },
  { name: 'lossCost', better: 'lower', isSum: true, status: 'loss' },
  { name: 'fuelLost', better: 'lower', isSum: true, status: 'loss' },
  { name: 'distance', isSum: true },
  { name: 'fuelUsed', isSum: true },
  { name: 'fuelBought', isSum: true, kind: 'fill' },
  { name: 'efficiency', better: 'higher' },
  { name: 'savings', better: 'higher', isSum: true },
  { name: 'costPerVolume', better: 'lower', kind: 'fill' },
  { name: 'volumePerDistance', better: 'lower' },
  { name: 'costEfficiency', better: 'higher' },
  { name: 'co2Kg', better: 'lower', isSum: true, kind: 'fill' },
  { name: 'refills', isSum: true, kind: 'fill' },
  { name: 'logs', isSum: true },
  { name: 'vehicles' },
];

/** A fleet of machines or of electric vans leads with its own rates, where others have economy and cost per distance. */
function keyMeasures(totals: Measures): MeasureName[] {
  return (['cost', 'dailyCost', 'economy', 'costPerDistance'] as const).map(
    (name) => measuresFor(totals, name)[0],
  );
}

const CARDS = {
  display: 'grid',
  gridTemplateColumns: { xs: 'repeat(2, minmax(0, 1fr))', lg: 'repeat(4, minmax(0, 1fr))' },
  gap: { xs: 1.5, sm: 2 },
  m: 0,
  '& > *': {
    p: { xs: 1.5, sm: 2.5 },
    border: 1,
    borderColor: 'divider',
    borderRadius: 1.5,
    bgcolor: 'background.paper',
  },
};

const TILES = {
  display: 'grid',
  gridTemplateColumns: { xs: 'repeat(2, minmax(0, 1fr))', sm: 'repeat(3, minmax(0, 1fr))' },
  columnGap: 1,
  rowGap: 2,
  m: 0,
};

function Note({ large, children }: { large?: boolean; children: ReactNode }): ReactElement {
  return (
    <Typography
      component="div"
      color="text.secondary"
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        columnGap: 1,
        mt: large ? 0.75 : 0,
        fontSize: large ? 13 : 12,
      }}
    >
      {children}
    </Typography>
  );
}

function Measure({
  dashboard,
  links,
  figure,
  large,
}: SectionProps & { figure: Figure; large?: boolean }): ReactElement {
  const { t } = useTranslation();
  const { stat, text, shown, isInverse, leftOutOfCo2 } = useMeasures();
  const { name, isSum, kind, status, fuelType } = figure;
  const better = isInverse(name) ? 'lower' : figure.better;
  const { totals, previous, period } = dashboard;
  const [now, before] = [shownValue(totals, name), shownValue(previous, name)];
  const isUnderWay = period.endDate >= localDate(serverNow(), useBusiness().timeZone);
  const isUnfair = isPreviousPartial(dashboard)
    ? isSum === true || name === 'dailyCost'
    : isSum && isUnderWay;
  const isOfLogs = name !== 'vehicles';
  return (
    <Stat
      {...stat(totals, name)}
      to={isOfLogs ? links.logs({ kind, status, fuelType }) : links.list(vehicles)}
      large={large}
    >
      {isOfLogs && hasPrevious(dashboard) && (
        <Note large={large}>
          {!isUnfair && <Change now={shown(name, now)} before={shown(name, before)} better={better} />}
          {before === null
            ? t('dashboard.noPrevious')
            : t('dashboard.previous', { value: text(name, before) })}
        </Note>
      )}
      {name === 'co2Kg' && leftOutOfCo2(totals).map((note) => <Note key={note}>{note}</Note>)}
    </Stat>
  );
}

export function KeyFigures(props: SectionProps): ReactElement {
  const { t } = useTranslation();
  const key = keyMeasures(props.dashboard.totals).flatMap((wanted) =>
    [...FIGURES, ...OF_OTHER_ASSETS].filter(({ name }) => name === wanted),
  );
  return (
    <section aria-label={t('dashboard.keyFigures')}>
      <Box component="dl" sx={CARDS}>
        {key.map((figure) => (
          <Measure key={figure.name} {...props} figure={figure} large />
        ))}
      </Box>
    </section>
  );
}

interface TilesProps extends SectionProps {
  title: string;
  figures: Figure[];
  sx: object;
}

/** Those of some figures that the period has, and that are not key figures. With none, it takes no room. */
function Tiles({ title, figures, sx, ...props }: TilesProps): ReactElement | null {
  const { totals } = props.dashboard;
  const shown = figures.filter(({ name }) => appliesTo(totals, name) && !keyMeasures(totals).includes(name));
  if (shown.length === 0) return null;
  return (
    <Panel title={title}>
      <Box component="dl" sx={sx}>
        {shown.map((figure) => (
          <Measure key={figure.name} {...props} figure={figure} />
        ))}
      </Box>
    </Panel>
  );
}

export function MoreFigures(props: SectionProps): ReactElement {
  const { t } = useTranslation();
  return <Tiles {...props} title={t('dashboard.moreFigures')} figures={FIGURES} sx={TILES} />;
}

export function OtherAssets(props: SectionProps): ReactElement {
  const { t } = useTranslation();
  const gridTemplateColumns = { ...TILES.gridTemplateColumns, lg: 'repeat(6, minmax(0, 1fr))' };
  return (
    <Tiles
      {...props}
      title={t('dashboard.otherAssets')}
      figures={OF_OTHER_ASSETS}
      sx={{ ...TILES, gridTemplateColumns }}
    />
  );
}
