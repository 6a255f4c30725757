import { expenseChart, tickOf } from '@/domain/fuel/expense-chart';
import type { FuelReport } from '@/domain/fuel/report';
import { headerOf, type Wording } from '@server/modules/fuel-reports/wording';
import { COLORS, CONTENT_WIDTH, type Block, type Shape } from './document';
import { heading, line } from './parts';

const PLOT = { x: 42, y: 4, width: CONTENT_WIDTH - 42, height: 104 };
const HEIGHT = PLOT.y + PLOT.height + 14;
const LABEL = { size: 7, color: COLORS.muted };
const MOST_GRID_STEPS = 5;
const TICK_WIDTH = 40;
const WIDEST_BAR = 36;

/** The smallest of 1, 2, 5, 10, 20… of which a few steps reach the highest bar. */
function gridStep(highest: number): number {
  const least = highest / MOST_GRID_STEPS;
  const magnitude = 10 ** Math.floor(Math.log10(least));
  return magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= least) ?? 10);
}

export function chartBlocks(report: FuelReport, { t, language, figures }: Wording): Block[] {
  const { step, bars } = expenseChart(report);
  const highest = Math.max(1, ...bars.map(({ cost }) => cost ?? 0));
  const interval = gridStep(highest);
  const steps = Math.ceil(highest / interval);
  const heightOf = (value: number): number => (PLOT.height * value) / (steps * interval);
  const base = PLOT.y + PLOT.height;

  const grid = Array.from({ length: steps + 1 }, (_step, index): Shape[] => {
    const y = base - heightOf(index * interval);
    const value = (index * interval).toLocaleString(language, { useGrouping: 'always' });
    return [
      { kind: 'box', x: PLOT.x, y, width: PLOT.width, height: 0.5, color: COLORS.rule },
      line(value, { ...LABEL, x: PLOT.x - 5, y: y + 2.5, width: PLOT.x - 5, align: 'right' }),
    ];
  });

  const slot = PLOT.width / bars.length;
  const width = Math.min(WIDEST_BAR, slot * 0.7);
  const columns = bars.map((bar, index): Shape[] => {
    const middle = PLOT.x + slot * (index + 0.5);
    const height = heightOf(bar.cost ?? 0);
    const box: Shape = {
      kind: 'box',
      x: middle - width / 2,
      y: base - height,
      width,
      height,
      color: COLORS.accent,
    };
    const place = { ...LABEL, x: middle, y: base + 11, width: TICK_WIDTH, align: 'center' } as const;
    const hasTick = index % Math.ceil(TICK_WIDTH / slot) === 0;
    return [...(height > 0 ? [box] : []), ...(hasTick ? [line(tickOf(bar, step, language), place)] : [])];
  });

  return [
    heading(headerOf({ ...figures.cost, label: t(`reports.chart.${step}`) }), HEIGHT),
    { kind: 'drawing', height: HEIGHT, shapes: [...grid, ...columns].flat() },
  ];
}
