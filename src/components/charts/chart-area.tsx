import Box from '@mui/material/Box';
import Skeleton from '@mui/material/Skeleton';
import { Suspense, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ChartPoint } from './chart';

interface ChartAreaProps {
  name: string;
  points: ChartPoint[];
  height: number | Record<string, number>;
  children: ReactNode;
}

/** Holds a chart's place while it loads, and sums it up for those who cannot see it. */
export function ChartArea({ name, points, height, children }: ChartAreaProps): ReactElement {
  const { t } = useTranslation();
  const [highest] = points.toSorted((one, other) => (other.value ?? 0) - (one.value ?? 0));
  return (
    <Box
      role="img"
      aria-label={t('dashboard.charts.summary', { name, value: highest?.text, label: highest?.label })}
      sx={{ position: 'relative', height }}
    >
      {/* Out of the flow, so that the drawing never keeps its panel from shrinking. */}
      <Box sx={{ position: 'absolute', inset: 0 }}>
        <Suspense fallback={<Skeleton variant="rounded" height="100%" />}>{children}</Suspense>
      </Box>
    </Box>
  );
}
