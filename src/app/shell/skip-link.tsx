import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function SkipLink(): ReactNode {
  const { t } = useTranslation();
  return (
    <Button
      variant="contained"
      onClick={() => document.getElementById('main')?.focus()}
      sx={{ position: 'fixed', top: -80, left: 8, zIndex: 'tooltip', '&:focus': { top: 8 } }}
    >
      {t('shell.skipToContent')}
    </Button>
  );
}
