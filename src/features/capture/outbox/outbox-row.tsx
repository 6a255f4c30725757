import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Plate } from '@/components/plate';
import { StatusChip } from '@/components/status-chip';
import { ActionButton } from '@/components/action-button';
import { rowRoute } from '@/crud/routes';
import { captureRoute } from '@/features/capture/capture-route';
import { useLogWords } from '@/features/capture/form/use-log-words';
import { useStore } from '@/client/store';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { uploads } from './deliver';
import { arrivalOf, type LocalLog } from './device-database';
import { DiscardButton } from './discard-button';
import { amendLog } from './local-logs';
import { sendNow } from './sender';
import { discardLog } from './take-back';

/** A log on this device: a draft, one that waits, one that the server refused, or one discarded too late. */
export function OutboxRow({ log }: { log: LocalLog }): ReactNode {
  const { t } = useTranslation();
  const progress = useStore(uploads)[log.id];
  const {
    kind = 'fill',
    mileage,
    fuelAmount,
    totalExpense,
    occurredAt,
    fuelType,
  } = log.values as Partial<FuelLog>;
  const wording = useLogWords({ ...log.panel, fuelType });
  const { format } = wording;
  const isRefused = log.state === 'refused';
  const isDiscarded = log.state === 'discarded';
  const arrival = arrivalOf(log);
  const facts = [
    kind === 'fill' && fuelType === 'adblue'
      ? wording.option('fuelType', fuelType)
      : wording.option('kind', kind),
    typeof mileage === 'number' && format.reading(mileage),
    // A draft may not name its product yet, and so its unit.
    kind === 'fill' && fuelType && typeof fuelAmount === 'number' && format.quantity(fuelAmount, 'volume'),
    kind === 'fill' && typeof totalExpense === 'number' && format.quantity(totalExpense, 'money'),
  ];
  const summary = (
    <Typography variant="body2">
      {facts.filter(Boolean).join(' · ')} <br />
      {format.dateTime(Date.parse(occurredAt ?? '') || log.savedAt)}
    </Typography>
  );
  const state = progress
    ? t('capture.outbox.sending', { percent: Math.round(progress * 100) })
    : t(`capture.outbox.states.${log.state}`);
  const route = captureRoute({ log: log.id, vehicleId: log.vehicleId, label: log.qrToken });

  function retry(): void {
    void amendLog(log.id, { state: 'waiting', problem: undefined }).then(sendNow);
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
        <StatusChip label={state} tone={isRefused || isDiscarded ? 'error' : 'warning'} />
      </Box>
      {summary}
      {arrival === 'certain' && log.state !== 'waiting' && (
        <Typography variant="body2">
          {t(
            isDiscarded
              ? 'capture.discard.tooLate'
              : `capture.outbox.${log.problem ? 'correctionRefused' : 'cannotMove'}`,
          )}
        </Typography>
      )}
      {isRefused && log.problem && (
        <Typography variant="body2" color="error">
          {log.problem.code === 'notFound' ? t('capture.finder.unavailable') : wording.problem(log.problem)}
        </Typography>
      )}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5 }}>
        {!isDiscarded && (
          <ActionButton action="edit" to={route}>
            {t(log.state === 'draft' ? 'capture.draft.resume' : 'capture.outbox.mend')}
          </ActionButton>
        )}
        {arrival === 'certain' && (
          <ActionButton action="next" variant="outlined" to={rowRoute(fuelLogs, log.id)}>
            {t('capture.saved.view')}
          </ActionButton>
        )}
        {isRefused && log.problem && <Button onClick={retry}>{t('common.retry')}</Button>}
        {isDiscarded ? (
          <Button onClick={() => discardLog(log.id)}>{t('capture.outbox.understood')}</Button>
        ) : (
          <DiscardButton arrival={arrival} onDiscard={() => discardLog(log.id)}>
            <div>
              <Plate>{log.vehicleLabel}</Plate>
            </div>
            {summary}
          </DiscardButton>
        )}
      </Box>
    </Box>
  );
}
