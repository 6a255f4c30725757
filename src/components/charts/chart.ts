export interface ChartPoint {
  id: string;
  /** What it is called in the tooltip and the table. */
  label: string;
  /** `null` draws nothing. */
  value: number | null;
  /** The value with its unit. */
  text: string;
  /** The route that shows the rows behind this point. */
  to?: string;
}

export interface ChartProps<Point extends ChartPoint = ChartPoint> {
  points: Point[];
  /** A dashed line to compare the points with. */
  reference?: number | null;
}

const SERIES = {
  light: [
    '#1d4ba3',
    '#0f9490',
    '#d97706',
    '#7c4dcc',
    '#c2366b',
    '#4d8a1f',
    '#6b7588',
    '#38404f',
    '#0b7fc2',
    '#8a5a2b',
    '#b23fb0',
  ],
  dark: [
    '#ffc933',
    '#4fd1cb',
    '#7fb0ff',
    '#c4a3ff',
    '#ff8fb3',
    '#9bd66b',
    '#a3adbf',
    '#edf0f5',
    '#38bdf8',
    '#d9a877',
    '#f08cee',
  ],
};

/** For what is there only to compare with. */
export const MUTED = { light: '#8593b0', dark: '#66718a' };

/** The colour of a chart's nth part. The first is the theme's accent. */
export function seriesColor(mode: 'light' | 'dark', index: number): string {
  return SERIES[mode][index % SERIES[mode].length] ?? '';
}
