import ArrowDownward from '@mui/icons-material/ArrowDownward';
import ArrowUpward from '@mui/icons-material/ArrowUpward';
import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

/** A change of less than this share is neither good nor bad. */
const NOTICEABLE = 0.005;

interface ChangeProps {
  now: number | null;
  before: number | null;
  /** Which way is good, where either is. */
  better?: 'higher' | 'lower';
}

/** By what share a figure has moved since the period before. */
export function Change({ now, before, better }: ChangeProps): ReactElement | null {
  const { t, i18n } = useTranslation();
  if (now === null || before === null || before <= 0 || now < 0) return null;
  const share = now / before - 1;
  const percent = share.toLocaleString(i18n.language, {
    style: 'percent',
    maximumFractionDigits: Math.abs(share) < 0.1 ? 1 : 0,
    signDisplay: 'exceptZero',
  });
  const isJudged = better !== undefined && Math.abs(share) >= NOTICEABLE;
  const isBetter = share > 0 === (better === 'higher');
  const Arrow = share > 0 ? ArrowUpward : ArrowDownward;
  return (
    <Box
      component="span"
      sx={{
        display: 'inline-flex',
        alignItems: 'center',
        gap: 0.25,
        fontWeight: 600,
        color: isJudged ? (isBetter ? 'success.main' : 'error.main') : 'text.secondary',
      }}
    >
      {isJudged && (
        <Arrow titleAccess={t(isBetter ? 'dashboard.better' : 'dashboard.worse')} sx={{ fontSize: 14 }} />
      )}
      {percent}
    </Box>
  );
}
