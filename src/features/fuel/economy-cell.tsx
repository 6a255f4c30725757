import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { RowProps } from '@/crud/extensions/extension';
import { useFormat } from '@/hooks/use-format';
import type { FuelLog } from '@/resources/fuel-logs';

const ABOUT = '≈\u00a0';

/** A consumption's economy rests on two readings of a needle, so it shows as an estimate. */
export function EconomyCell({ row }: RowProps<FuelLog>): ReactElement {
  const { t } = useTranslation();
  const text = useFormat().quantity(row.economy, 'economy');
  const isEstimate = row.kind === 'consumption' && row.economy !== null;
  return (
    <Box
      component="span"
      title={isEstimate ? t('review.estimate') : undefined}
      sx={{ color: isEstimate || row.economy === null ? 'text.secondary' : undefined }}
    >
      {isEstimate ? ABOUT + text : text}
    </Box>
  );
}
