import Box from '@mui/material/Box';
import type { ReactElement } from 'react';

const RESERVE = 15;
const LOW = 30;

interface LevelBarProps {
  percent: number;
  /** The figure in words, which is what a screen reader gets. */
  text: string;
}

export function LevelBar({ percent, text }: LevelBarProps): ReactElement {
  const tone = percent <= RESERVE ? 'error' : percent <= LOW ? 'warning' : 'success';
  return (
    <Box
      component="span"
      sx={{ display: 'inline-flex', alignItems: 'center', gap: 1, width: 1, maxWidth: 200 }}
    >
      <Box
        component="span"
        sx={{ flex: 1, minWidth: 36, height: 8, borderRadius: 4, bgcolor: 'divider', overflow: 'hidden' }}
      >
        <Box
          component="span"
          style={{ width: `${percent}%` }}
          sx={{ display: 'block', height: 1, bgcolor: `${tone}.main` }}
        />
      </Box>
      <Box component="span" sx={{ minWidth: '3.4em', textAlign: 'right', whiteSpace: 'nowrap' }}>
        {text}
      </Box>
    </Box>
  );
}
