import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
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
