import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { RowProps } from '@/crud/extensions/extension';
import { useFormat } from '@/hooks/use-format';
import type { FuelLog } from '@/resources/fuel-logs';

const ABOUT = '≈\u00a0';

/**
 * A log's economy, or what it used in an hour. A consumption's rests on two readings of a needle, and one of two fuels
 * covers road that the other helped with, so each is marked.
 */
export function EconomyCell({ row }: RowProps<FuelLog>): ReactElement {
  const { t } = useTranslation();
  const format = useFormat().of(row);
  const name = row.meter === 'hours' ? 'volumePerHour' : 'economy';
  const isEstimate = row.kind === 'consumption' && row[name] !== null;
  const isHelped = row.twoFuels && row[name] !== null;
  return (
    <Box
      component="span"
      title={isEstimate ? t('review.estimate') : undefined}
      sx={{ color: isEstimate || row[name] === null ? 'text.secondary' : undefined }}
    >
      {isEstimate && ABOUT}
      {format.quantity(row[name], name)}
      {isHelped && (
        <Box
          component="span"
          title={t('dashboard.helped')}
          sx={{ display: 'block', color: 'text.secondary', fontSize: 12, lineHeight: 1.2 }}
        >
          {t('dashboard.twoFuels')}
        </Box>
      )}
    </Box>
  );
}
