import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NO_VALUE } from '@/schema/format';
import { useFormat } from '@/hooks/use-format';
import type { Sum } from '@/schema/sums';
import type { ColumnSums } from './use-sums';

/** One column's total, with a line for each unit. */
export function SumLines({ lines }: { lines: Sum[] | undefined }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (!lines) return <Skeleton width={48} sx={{ display: 'inline-block' }} />;
  if (lines.length === 0) return NO_VALUE;
  return lines.map(({ value, dimension, additive }, at) => (
    <Box
      key={at}
      sx={at === 0 ? { fontWeight: 700 } : { typography: 'caption', display: 'block' }}
      style={{ whiteSpace: 'nowrap' }}
    >
      {additive && `${t('options.fuelType.adblue')} `}
      {format.aligned(value, dimension)}
    </Box>
  ));
}

export function SumsFailure({ retry }: Pick<ColumnSums, 'retry'>): ReactElement {
  const { t } = useTranslation();
  return (
    <Typography
      role="status"
      variant="body2"
      color="text.secondary"
      sx={{ px: 2, py: 0.5, borderTop: 1, borderColor: 'divider' }}
    >
      {t('lists.totals.failed')}{' '}
      <Button size="small" onClick={retry}>
        {t('common.retry')}
      </Button>
    </Typography>
  );
}

/** The totals under a phone's cards. */
export function CardTotals({ columns, sums, hasFailed, retry }: ColumnSums): ReactElement | null {
  const { t } = useTranslation();
  if (columns.length === 0) return null;
  if (hasFailed) return <SumsFailure retry={retry} />;
  return (
    <Box
      role="group"
      aria-label={t('lists.totals.title')}
      sx={{ px: 2, py: 1.5, borderTop: 1, borderColor: 'divider' }}
    >
      <Typography variant="subtitle2" component="p">
        {t('lists.totals.title')}
      </Typography>
      <Box component="dl" sx={{ display: 'flex', flexWrap: 'wrap', gap: '6px 24px', m: 0 }}>
        {columns.map(({ name, label }) => (
          <div key={name}>
            <Typography component="dt" variant="caption" color="text.secondary">
              {label}
            </Typography>
            <Typography component="dd" variant="body2">
              <SumLines lines={sums?.[name]} />
            </Typography>
          </div>
        ))}
      </Box>
    </Box>
  );
}
