import Alert from '@mui/material/Alert';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusChip } from '@/components/status-chip';
import type { RowProps } from '@/crud/extensions/extension';
import { Panel } from '@/crud/panel';
import { useFormat } from '@/hooks/use-format';
import { useMay } from '@/hooks/use-may';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { FlagList, MeterChangeButton } from './flag-list';
import { useLogContext } from './use-log-context';
import { useStake } from './use-stake';

export function LossNotice({ row }: RowProps<FuelLog>): ReactElement | null {
  const { t } = useTranslation();
  const format = useFormat().of(row);
  if (row.status !== 'loss') return null;
  const amount = format.quantity(row.fuelLost, 'volume');
  return (
    <Alert severity="error" role="note">
      {t('review.loss.notice', { amount })}{' '}
      {row.lossCost ? t('review.loss.cost', { cost: format.quantity(row.lossCost, 'money') }) : null}
    </Alert>
  );
}

export function FlagsPanel({ row }: RowProps<FuelLog>): ReactElement | null {
  const { t } = useTranslation();
  const atStake = useStake()(row);
  const isReviewer = useMay(fuelLogs, 'review');
  const mayReview = useMay(fuelLogs, 'review', row);
  const context = useLogContext(row);
  const meterChangeOn = context.isStale ? undefined : context.data?.meterChangeOn;
  const isOpen = row.status === 'flagged';
  if (row.status === 'void') return <Alert severity="info">{t('review.void.notice')}</Alert>;
  if (!isOpen && row.flags.length === 0) return null;

  const chip = isOpen ? (
    atStake && <StatusChip tone="warning" label={atStake} />
  ) : (
    <StatusChip
      tone={row.status === 'loss' ? 'error' : 'info'}
      label={t(`resources.fuel-logs.options.status.${row.status}`)}
    />
  );
  return (
    <Panel title={t('resources.fuel-logs.fields.flags')} actions={chip}>
      <FlagList log={row} />
      {meterChangeOn && mayReview && (
        <MeterChangeButton
          log={row}
          targetId={meterChangeOn}
          variant="outlined"
          size="small"
          sx={{ mt: 1.5 }}
        />
      )}
      {isOpen && isReviewer && !mayReview && (
        <Typography variant="body2" color="text.secondary" sx={{ mt: 1.5 }}>
          {t('review.ownLog')}
        </Typography>
      )}
    </Panel>
  );
}
