import Box from '@mui/material/Box';
import { useTheme } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { seriesColor, type ChartPoint } from '@/components/charts/chart';
import { ChartArea } from '@/components/charts/chart-area';
import { SeriesChart } from '@/components/charts/lazy-charts';
import type { BarGroup } from '@/components/charts/series-chart';
import { Explanation } from '@/components/explanation';
import { Panel } from '@/crud/panel';
import { addDays } from '@/domain/calendar';
import { daysOfKey, isTimeKey, type Pivot, type PivotMeasure, type PivotRow } from '@/domain/fuel/pivot';
import { sum } from '@/domain/fuel/statistics';
import { cellFinder, inShownOrder } from './pivot-table';
import type { Analysis } from './use-analysis';
import type { Key } from './use-keys';

const MOST = { times: 92, bars: 12, stacked: 7, sideBySide: 4 };

/** These do not add up, so they are never stacked. Savings can be of either sign. */
const RATIOS: PivotMeasure[] = [
  ...(['costPerVolume', 'economy', 'costPerDistance', 'energyEconomy', 'massEconomy'] as const),
  ...(['volumePerHour', 'costPerHour', 'efficiency', 'savings'] as const),
];

const LEGEND = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: '4px 16px',
  m: 0,
  mt: 1.5,
  p: 0,
  listStyle: 'none',
  typography: 'body2',
};

/** The latest times, with a place kept for each that has no logs. */
function withGaps(rows: PivotRow[], { name }: Key): (PivotRow | string)[] {
  if (!isTimeKey(name) || name === 'weekday') return rows;
  const known = new Map(rows.map((row) => [row.keys[0], row]));
  const [first, last] = [String(rows[0]?.keys[0]), String(rows.at(-1)?.keys[0])];
  const places: (PivotRow | string)[] = [];
  for (let time = last; time >= first && places.length < MOST.times;) {
    places.unshift(known.get(time) ?? time);
    time = addDays(daysOfKey(name, time).startDate, name === 'week' ? -7 : -1).slice(0, time.length);
  }
  return places;
}

/** Time runs along the axis, whichever of the keys it is, and the other key gives the colours. */
export function PivotChart({ analysis, pivot }: { analysis: Analysis; pivot: Pivot }): ReactElement | null {
  const { t } = useTranslation();
  const { mode } = useTheme().palette;
  const { keys, measure, logsOf } = analysis;
  const axisAt = Math.max(
    0,
    keys.findIndex(({ name }) => isTimeKey(name)),
  );
  const [axis, colours] = [keys[axisAt], keys[1 - axisAt]];
  if (!axis) return null;

  const [isTime, isStacked] = [isTimeKey(axis.name), !RATIOS.includes(measure.name)];
  const all = inShownOrder(pivot.subtotals[axisAt] ?? pivot.rows, axis, measure);
  const places = isTime ? withGaps(all, axis) : all.slice(0, MOST.bars);
  const allSeries = colours
    ? inShownOrder(
        pivot.subtotals[1 - axisAt] ?? [],
        colours,
        isStacked ? measure : analysis.measureOf('cost'),
      )
    : [];
  const series = allSeries.slice(0, isStacked ? MOST.stacked : MOST.sideBySide);
  const hasRest = isStacked && allSeries.length > series.length;
  const cellAt = cellFinder(pivot);

  const pointOf = (row: PivotRow, of: Key[]): ChartPoint => ({
    id: JSON.stringify(row.keys),
    label: of.map((key, at) => key.word(row, at)).join(' · '),
    value: measure.value(row),
    text: measure.text(row),
    to: logsOf(of, row.keys),
  });
  function pointsAt(place: PivotRow): BarGroup['points'] {
    if (!axis || !colours) return [pointOf(place, keys)];
    const cells = series.map((one) => (axisAt === 0 ? cellAt(place, one) : cellAt(one, place)));
    const points = cells.map((cell) => cell && pointOf(cell, keys));
    const rest = Math.max(0, (measure.value(place) ?? 0) - sum(points.map((point) => point?.value ?? 0)));
    const label = `${axis.word(place, 0)} · ${t('analysis.others')}`;
    return hasRest
      ? [...points, { id: label, label, value: rest, text: measure.text({ ...place, [measure.name]: rest }) }]
      : points;
  }
  const groups = places.map((place): BarGroup =>
    typeof place === 'string'
      ? { tick: axis.tick?.(place) ?? place, points: [] }
      : { tick: axis.tick?.(String(place.keys[0])) ?? axis.word(place, 0), points: pointsAt(place) },
  );

  const points = groups.flatMap((group) => group.points).filter((point) => point?.value) as ChartPoint[];
  if (points.length === 0) return null;
  const title = `${measure.label} · ${keys.map(({ label }) => label).join(', ')}`;
  const names = [...series.map((one) => colours?.word(one, 0)), ...(hasRest ? [t('analysis.others')] : [])];
  const shown = places.filter((place) => typeof place !== 'string').length;
  const cuts = [
    { shown, total: all.length },
    { shown: hasRest ? allSeries.length : series.length, total: allSeries.length },
  ];
  const barHeight = isStacked ? 30 : 16 + 12 * Math.max(1, series.length);

  return (
    <Panel title={title} actions={<Explanation name={measure.label} text={measure.how} />}>
      {cuts.map(
        (cut, at) =>
          cut.shown < cut.total && (
            <Typography key={at} variant="body2" color="text.secondary" sx={{ mt: -1.5, mb: 1.5 }}>
              {t('analysis.chartShows', { ...cut, key: (at === 0 ? axis : colours)?.label })}
            </Typography>
          ),
      )}
      <ChartArea name={title} points={points} height={isTime ? 260 : 40 + barHeight * groups.length}>
        <SeriesChart groups={groups} isHorizontal={!isTime} isStacked={isStacked} />
      </ChartArea>
      {names.length > 0 && (
        <Box component="ul" sx={LEGEND}>
          {names.map((name, at) => (
            <li key={at}>
              <Box
                component="span"
                sx={{
                  display: 'inline-block',
                  width: 10,
                  height: 10,
                  mr: 0.75,
                  borderRadius: 0.5,
                  bgcolor: seriesColor(mode, at),
                }}
              />
              {name}
            </li>
          ))}
        </Box>
      )}
    </Panel>
  );
}
