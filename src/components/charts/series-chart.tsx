import { useTheme } from '@mui/material/styles';
import { ResponsiveBar } from '@nivo/bar';
import { useState, type ReactElement } from 'react';
import { seriesColor, type ChartPoint } from './chart';
import { ChartTooltip, useFollowPoint } from './point-interaction';
import { GRID_LINES, useChartStyle } from './use-chart-style';

const CHARACTER_WIDTH = 7.5;
const NARROW_PLOT = 400;

/** A place on the axis, with a point for each series that has one there. */
export interface BarGroup {
  tick: string;
  points: (ChartPoint | undefined)[];
}

interface SeriesChartProps {
  groups: BarGroup[];
  /** Bars lie down where their names are too long to stand under them. */
  isHorizontal: boolean;
  /** Only values that add up may be stacked. */
  isStacked: boolean;
}

export function SeriesChart({ groups, isHorizontal, isStacked }: SeriesChartProps): ReactElement {
  const { mode } = useTheme().palette;
  const { theme, valueAxis } = useChartStyle();
  const [width, setWidth] = useState(0);
  const follow = useFollowPoint();
  const pointOf = (bar: { id: unknown; indexValue: unknown }): ChartPoint | undefined =>
    groups[Number(bar.indexValue)]?.points[Number(bar.id)];

  const longest = Math.max(...groups.map(({ tick }) => tick.length));
  const letters = isHorizontal ? Math.min(longest, Math.floor((0.35 * width) / CHARACTER_WIDTH)) : longest;
  const room = (letters + 2) * CHARACTER_WIDTH;
  const step = isHorizontal ? 1 : Math.ceil((groups.length * room) / Math.max(room, width - 70));
  const nameAxis = {
    tickSize: 0,
    tickPadding: 8,
    tickValues: groups.flatMap((_group, index) => (index % step === 0 ? String(index) : [])),
    format(index: string) {
      const { tick = '' } = groups[Number(index)] ?? {};
      return tick.length > letters ? `${tick.slice(0, Math.max(1, letters - 1))}…` : tick;
    },
  };
  // Figures side by side need more room than figures one above another.
  const lines = width - room < NARROW_PLOT ? 2 : GRID_LINES;
  const data = groups.map(({ points }, index) => ({
    index: String(index),
    ...Object.fromEntries(points.flatMap((point, at) => (point?.value ? [[at, point.value]] : []))),
  }));

  return (
    <ResponsiveBar
      theme={theme}
      onResize={(size) => setWidth(size.width)}
      data={isHorizontal ? data.toReversed() : data}
      indexBy="index"
      keys={groups[0]?.points.map((_point, at) => String(at))}
      layout={isHorizontal ? 'horizontal' : 'vertical'}
      groupMode={isStacked ? 'stacked' : 'grouped'}
      margin={{ top: 10, right: 24, bottom: 26, left: isHorizontal ? room : 48 }}
      padding={0.3}
      innerPadding={1}
      borderRadius={2}
      colors={({ id }) => seriesColor(mode, Number(id))}
      enableLabel={false}
      animate={false}
      role="presentation"
      {...(isHorizontal
        ? {
            enableGridX: true,
            enableGridY: false,
            gridXValues: lines,
            axisLeft: nameAxis,
            axisBottom: { ...valueAxis, tickValues: lines },
          }
        : { gridYValues: GRID_LINES, axisLeft: valueAxis, axisBottom: nameAxis })}
      tooltip={(bar) => <ChartTooltip point={pointOf(bar)} />}
      onClick={(bar) => follow(pointOf(bar))}
    />
  );
}
