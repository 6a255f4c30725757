import { useTheme } from '@mui/material/styles';
import type { BarSvgProps } from '@nivo/bar';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { NUMBER_STYLE } from '@/domain/decimal';

type Props = BarSvgProps<Record<string, number>>;

interface ChartStyle {
  theme: Props['theme'];
  valueAxis: { tickSize: number; tickPadding: number; tickValues: number; format: (value: number) => string };
  markers: NonNullable<Props['markers']>;
}

export const GRID_LINES = 4;
/** From here on, a figure would not fit beside the axis. */
const LONG_FIGURE = 10_000;

/** Nivo's settings in the app's theme and language. */
export function useChartStyle(reference?: number | null): ChartStyle {
  const { palette, typography } = useTheme();
  const { language } = useTranslation().i18n;
  return useMemo(() => {
    const text = { fill: palette.text.secondary, fontSize: 12, fontFamily: typography.fontFamily };
    const compact = new Intl.NumberFormat(language, { notation: 'compact', maximumSignificantDigits: 3 });
    const whole = new Intl.NumberFormat(language, NUMBER_STYLE);
    const lineStyle = {
      stroke: palette.text.secondary,
      strokeWidth: 1,
      strokeDasharray: '4 4',
      pointerEvents: 'none',
    } as const;
    return {
      theme: { text, axis: { ticks: { text } }, grid: { line: { stroke: palette.divider } } },
      valueAxis: {
        tickSize: 0,
        tickPadding: 8,
        tickValues: GRID_LINES,
        format: (value) => (Math.abs(value) < LONG_FIGURE ? whole : compact).format(value),
      },
      markers: reference ? [{ axis: 'y', value: reference, lineStyle }] : [],
    };
  }, [palette, typography, language, reference]);
}
