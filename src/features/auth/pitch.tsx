import Check from '@mui/icons-material/Check';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const CLAIMS = ['tracking', 'reports', 'history'] as const;
const TICKS = Array.from({ length: 25 }, (_, index) => index);
const FILLED_TICKS = 19;
const YELLOW = '#ffc933';

const PANEL = {
  display: { xs: 'none', md: 'grid' },
  placeContent: 'center',
  gap: 2,
  flex: 1,
  m: 1.5,
  p: 6,
  borderRadius: 3,
  color: '#edf0f5',
  background: 'radial-gradient(90% 60% at 50% 25%, #252d3f, #0d1017)',
};

function Gauge(): ReactNode {
  return (
    <svg viewBox="-200 -200 400 230" width="100%" aria-hidden style={{ maxWidth: 440 }}>
      {TICKS.map((tick) => (
        <path
          key={tick}
          d={tick % 6 === 0 ? 'M-190 0h40' : 'M-190 0h20'}
          transform={`rotate(${tick * 7.5})`}
          stroke={tick < FILLED_TICKS ? YELLOW : '#414b60'}
          strokeWidth={tick % 6 === 0 ? 7 : 4}
          strokeLinecap="round"
        />
      ))}
      <path d="M0-8-132 0 0 8Z" transform="rotate(135)" fill="currentColor" />
      <circle r="16" fill="#12161f" stroke="currentColor" strokeWidth="6" />
    </svg>
  );
}

/** What the product does, beside the forms on a wide screen. */
export function Pitch(): ReactNode {
  const { t } = useTranslation();
  return (
    <Box component="aside" sx={PANEL}>
      <Gauge />
      <Typography component="p" variant="h4" sx={{ maxWidth: 440, mt: 3, mb: 1, fontSize: '2rem' }}>
        {t('auth.pitch.title')}
      </Typography>
      {CLAIMS.map((claim) => (
        <Typography key={claim} sx={{ display: 'flex', gap: 1.5, maxWidth: 440, color: '#c3cad8' }}>
          <Check fontSize="small" sx={{ color: YELLOW }} />
          {t(`auth.pitch.${claim}`)}
        </Typography>
      ))}
    </Box>
  );
}
