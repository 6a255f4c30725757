import { useTheme } from '@mui/material/styles';
import { ResponsivePie } from '@nivo/pie';
import type { ReactElement } from 'react';
import { seriesColor, type ChartPoint, type ChartProps } from './chart';
import { ChartTooltip, useFollowPoint } from './point-interaction';

export interface PiePoint extends ChartPoint {
  /** Which `seriesColor` it has. */
  series: number;
}

/** A ring with no labels of its own: a legend in `seriesColor` goes beside it. */
export function PieChart({ points }: ChartProps<PiePoint>): ReactElement {
  const { mode } = useTheme().palette;
  const follow = useFollowPoint();
  return (
    <ResponsivePie
      data={points.map((point) => ({ ...point, value: point.value ?? 0 }))}
      colors={points.map(({ series }) => seriesColor(mode, series))}
      margin={{ top: 4, right: 4, bottom: 4, left: 4 }}
      innerRadius={0.66}
      padAngle={1.5}
      cornerRadius={3}
      activeOuterRadiusOffset={3}
      enableArcLabels={false}
      enableArcLinkLabels={false}
      animate={false}
      role="presentation"
      tooltip={({ datum }) => <ChartTooltip point={datum.data} />}
      onClick={({ data }) => follow(data)}
    />
  );
}
