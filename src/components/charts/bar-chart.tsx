import { useTheme } from '@mui/material/styles';
import { ResponsiveBar } from '@nivo/bar';
import { useState, type ReactElement } from 'react';
import { MUTED, type ChartPoint, type ChartProps } from './chart';
import { ChartTooltip, useFollowPoint } from './point-interaction';
import { GRID_LINES, useChartStyle } from './use-chart-style';

const MARGIN = { top: 10, right: 20, bottom: 26, left: 44 };
const CHARACTER_WIDTH = 8;

export interface BarPoint extends ChartPoint {
  /** Its short name on the axis. */
  tick: string;
  /** It is there for comparison only. */
  muted?: boolean;
}

function ticksThatFit(points: BarPoint[], width: number): string[] {
  const room = (Math.max(...points.map(({ tick }) => tick.length)) + 1.5) * CHARACTER_WIDTH;
  const step = Math.ceil((points.length * room) / Math.max(room, width - MARGIN.left - MARGIN.right));
  return points.filter((_point, index) => index % step === 0).map(({ id }) => id);
}

export function BarChart({ points, reference }: ChartProps<BarPoint>): ReactElement {
  const { mode, primary } = useTheme().palette;
  const { theme, valueAxis, markers } = useChartStyle(reference);
  const [width, setWidth] = useState(0);
  const follow = useFollowPoint();
  const byId = new Map<unknown, BarPoint>(points.map((point) => [point.id, point]));
  return (
    <ResponsiveBar
      {...{ theme, markers }}
      onResize={(size) => setWidth(size.width)}
      data={points.map(({ id, value }) => ({ id, ...(value !== null && { value }) }))}
      margin={MARGIN}
      padding={0.3}
      borderRadius={2}
      colors={({ indexValue }) => (byId.get(indexValue)?.muted ? MUTED[mode] : primary.main)}
      enableLabel={false}
      animate={false}
      role="presentation"
      gridYValues={GRID_LINES}
      axisLeft={valueAxis}
      axisBottom={{
        tickSize: 0,
        tickPadding: 8,
        tickValues: ticksThatFit(points, width),
        format: (id) => byId.get(id)?.tick,
      }}
      tooltip={({ indexValue }) => <ChartTooltip point={byId.get(indexValue)} />}
      onClick={({ indexValue }) => follow(byId.get(indexValue))}
    />
  );
}
