import Box from '@mui/material/Box';
import CircularProgress from '@mui/material/CircularProgress';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Stands in for a part of a page that is loading. */
export function Spinner({ size = 32 }: { size?: number }): ReactNode {
  const { t } = useTranslation();
  return (
    <Box sx={{ display: 'grid', placeItems: 'center', p: 3 }}>
      <CircularProgress size={size} aria-label={t('common.loading')} />
    </Box>
  );
}
