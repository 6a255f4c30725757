import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import type { ListProps } from '@/crud/extensions/extension';
import { countFilters } from '@/crud/list/list-query';
import { HomePanel } from './home-panel';

/** What is still to do, above the history. It makes way for a search, whose answer it is no part of. */
export function PendingSummary({ query }: ListProps): ReactElement | null {
  if (query.q || query.archived || countFilters(query) > 0) return null;
  return (
    <Box sx={{ '&:not(:empty)': { mb: 2 } }}>
      <HomePanel />
    </Box>
  );
}
