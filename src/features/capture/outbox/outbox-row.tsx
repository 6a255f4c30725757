import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Plate } from '@/components/plate';
import { StatusChip } from '@/components/status-chip';
import { ActionButton } from '@/components/action-button';
import { useWording } from '@/crud/use-wording';
import { captureRoute } from '@/features/capture/capture-route';
import { useStore } from '@/providers/store';
import { useFormat } from '@/providers/use-format';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { uploads } from './deliver';
import type { LocalLog } from './device-database';
import { DiscardButton } from './discard-button';
import { keepLog, removeLog } from './local-logs';
import { sendNow } from './sender';

/** A log that is on this device alone: a draft, one that waits, or one that the server refused. */
export function OutboxRow({ log }: { log: LocalLog }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const wording = useWording(fuelLogs);
  const progress = useStore(uploads)[log.id];
  const { kind = 'fill', mileage, totalExpense, occurredAt } = log.values as Partial<FuelLog>;
  const isRefused = log.state === 'refused';
  const facts = [
    wording.option('kind', kind),
    typeof mileage === 'number' && format.quantity(mileage, 'distance'),
    typeof totalExpense === 'number' && format.quantity(totalExpense, 'money'),
    format.dateTime(Date.parse(occurredAt ?? '') || log.savedAt),
  ];
  const state = progress
    ? t('capture.outbox.sending', { percent: Math.round(progress * 100) })
    : t(`capture.outbox.states.${log.state}`);
  const route = captureRoute({ log: log.id, vehicleId: log.vehicleId, label: log.qrToken });

  function retry(): void {
    void keepLog({ ...log, state: 'waiting', problem: undefined }, { samePhotos: true }).then(sendNow);
  }

  return (
    <Box
      component="li"
      sx={{ display: 'grid', gap: 0.75, mt: 1.5, pt: 1.5, borderTop: 1, borderColor: 'divider' }}
    >
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          justifyContent: 'space-between',
          gap: 1,
        }}
      >
        <Plate>{log.vehicleLabel}</Plate>
        <StatusChip label={state} tone={isRefused ? 'error' : 'warning'} />
      </Box>
      <Typography variant="body2">{facts.filter(Boolean).join(' · ')}</Typography>
      {isRefused && log.problem && (
        <Typography variant="body2" color="error">
          {log.problem.code === 'notFound' ? t('capture.finder.unavailable') : wording.problem(log.problem)}
        </Typography>
      )}
      {log.state !== 'waiting' && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5 }}>
          <ActionButton action="edit" to={route}>
            {t(isRefused ? 'capture.outbox.mend' : 'capture.draft.resume')}
          </ActionButton>
          {isRefused && <Button onClick={retry}>{t('common.retry')}</Button>}
          <DiscardButton onDiscard={() => void removeLog(log.id)} />
        </Box>
      )}
    </Box>
  );
}
