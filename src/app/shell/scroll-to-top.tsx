import KeyboardArrowUp from '@mui/icons-material/KeyboardArrowUp';
import Fab from '@mui/material/Fab';
import useScrollTrigger from '@mui/material/useScrollTrigger';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const THRESHOLD = 50;

export function ScrollToTop(): ReactNode {
  const { t } = useTranslation();
  if (!useScrollTrigger({ threshold: THRESHOLD, disableHysteresis: true })) return null;
  return (
    <Fab
      size="small"
      color="secondary"
      aria-label={t('shell.scrollToTop')}
      onClick={() => window.scrollTo({ top: 0, behavior: 'smooth' })}
      // Clear of the buttons that end a form or a list.
      sx={{ position: 'fixed', right: 12, bottom: 96, boxShadow: 2, displayPrint: 'none' }}
    >
      <KeyboardArrowUp />
    </Fab>
  );
}
