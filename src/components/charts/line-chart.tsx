import { useTheme } from '@mui/material/styles';
import useMediaQuery from '@mui/material/useMediaQuery';
import { ResponsiveLine } from '@nivo/line';
import type { ReactElement } from 'react';
import type { ChartPoint, ChartProps } from './chart';
import { ChartTooltip, useFollowPoint } from './point-interaction';
import { GRID_LINES, useChartStyle } from './use-chart-style';

export interface LinePoint extends ChartPoint {
  /** Epoch milliseconds. */
  at: number;
  /** Its short name on the axis. */
  tick: string;
}

/** The first point, the last, and the one nearest the middle if it has room. */
function ticksOf(points: LinePoint[], isNarrow: boolean): number[] {
  const times = points.map(({ at }) => at);
  const [first, last] = [Math.min(...times), Math.max(...times)];
  const offCentre = (at: number): number => Math.abs((at - first) / (last - first) - 0.5);
  const middle = times
    .filter((at) => offCentre(at) < 0.1)
    .sort((one, other) => offCentre(one) - offCentre(other));
  return [...new Set([first, ...middle.slice(0, isNarrow ? 0 : 1), last])];
}

/** Points in time, on an axis from zero so that a small change looks small. */
export function LineChart({ points, reference }: ChartProps<LinePoint>): ReactElement {
  const { palette, breakpoints } = useTheme();
  const isNarrow = useMediaQuery(breakpoints.down('sm'), { noSsr: true });
  const { theme, valueAxis, markers } = useChartStyle(reference);
  const follow = useFollowPoint();
  const pointAt = (time: unknown): LinePoint | undefined => points.find(({ at }) => at === time);
  const highest = Math.max(reference ?? 0, ...points.map(({ value }) => value ?? 0));
  return (
    <ResponsiveLine
      {...{ theme, markers }}
      data={[{ id: 'line', data: points.map(({ at, value }) => ({ x: at, y: value })) }]}
      margin={{ top: 10, right: 50, bottom: 28, left: 50 }}
      xScale={{ type: 'linear', min: 'auto', max: 'auto', nice: false }}
      yScale={{ type: 'linear', min: 0, max: highest * 1.05, nice: true }}
      colors={[palette.primary.main]}
      enableArea
      areaOpacity={0.08}
      pointSize={6}
      enableGridX={false}
      enableCrosshair={false}
      useMesh
      animate={false}
      role="presentation"
      gridYValues={GRID_LINES}
      axisLeft={valueAxis}
      axisBottom={{
        tickSize: 0,
        tickPadding: 10,
        tickValues: ticksOf(points, isNarrow),
        format: (at) => pointAt(at)?.tick,
      }}
      tooltip={({ point }) => <ChartTooltip point={pointAt(point.data.x)} />}
      onClick={(point) => 'seriesId' in point && follow(pointAt(point.data.x))}
    />
  );
}
