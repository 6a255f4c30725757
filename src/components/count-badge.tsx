import Box from '@mui/material/Box';
import type { ReactNode } from 'react';

const MOST_SHOWN = 99;
const STYLE = {
  display: 'block',
  minWidth: 20,
  px: 0.625,
  borderRadius: 10,
  bgcolor: 'warning.main',
  color: 'warning.contrastText',
  fontSize: 11,
  fontWeight: 700,
  lineHeight: '20px',
  textAlign: 'center',
};

/** How many things wait behind a link of the menu. `label` says it in words. With none, it takes no room. */
export function CountBadge({ count, label }: { count: number; label: string }): ReactNode {
  if (count === 0) return null;
  return (
    <Box component="span" role="img" aria-label={label} sx={STYLE}>
      {count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}
    </Box>
  );
}
