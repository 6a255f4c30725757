import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import type { ChartPoint } from './chart';

export function ChartTooltip({ point }: { point: ChartPoint | undefined }): ReactElement {
  return (
    <Paper elevation={4} sx={{ px: 1.5, py: 1, border: 1, borderColor: 'divider', whiteSpace: 'nowrap' }}>
      <Typography variant="body2" color="text.secondary">
        {point?.label}
      </Typography>
      <Typography sx={{ fontWeight: 650 }}>{point?.text}</Typography>
    </Paper>
  );
}

/** A click on a point opens its link. A touch screen has no hover, so there a tap only shows the value. */
export function useFollowPoint(): (point: ChartPoint | undefined) => void {
  const navigate = useNavigate();
  return (point) => {
    if (point?.to && !window.matchMedia('(hover: none)').matches) void navigate(point.to);
  };
}
