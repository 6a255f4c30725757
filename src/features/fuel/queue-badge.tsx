import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useApiQuery } from '@/hooks/use-api';
import { useMay } from '@/hooks/use-may';
import { fuelLogs } from '@/resources/fuel-logs';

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

function Count(): ReactNode {
  const { t } = useTranslation();
  const count = useApiQuery('GET ./review/count', {}, { live: [fuelLogs.name] }).data?.count ?? 0;
  if (count === 0) return null;
  return (
    <Box component="span" role="img" aria-label={t('review.waiting', { count })} sx={STYLE}>
      {count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}
    </Box>
  );
}

export function QueueBadge(): ReactNode {
  return useMay(fuelLogs, 'review') && <Count />;
}
