import Box from '@mui/material/Box';
import { keyframes } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LogoMark } from './logo';

const appear = keyframes({ from: { opacity: 0 } });
const turn = keyframes({ '70%, 100%': { transform: 'rotate(360deg)' } });

/** Stands in for a whole page. It appears late, so that a quick load shows nothing at all. */
export function LogoLoader(): ReactNode {
  const { t } = useTranslation();
  return (
    <Box
      role="progressbar"
      aria-label={t('common.loading')}
      sx={{
        display: 'grid',
        placeItems: 'center',
        minHeight: '70dvh',
        animation: `${appear} 0.3s 0.4s both`,
      }}
    >
      <Box sx={{ animation: `${turn} 1.4s ease-in-out infinite` }}>
        <LogoMark size={48} />
      </Box>
    </Box>
  );
}
