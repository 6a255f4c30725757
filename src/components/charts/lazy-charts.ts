import { lazy } from 'react';

// Nivo is heavy, so a chart's code loads only when one is about to be drawn.
export const BarChart = lazy(async () => ({ default: (await import('./bar-chart')).BarChart }));
export const PieChart = lazy(async () => ({ default: (await import('./pie-chart')).PieChart }));
export const LineChart = lazy(async () => ({ default: (await import('./line-chart')).LineChart }));
export const SeriesChart = lazy(async () => ({ default: (await import('./series-chart')).SeriesChart }));
