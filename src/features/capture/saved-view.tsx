import CheckCircle from '@mui/icons-material/CheckCircle';
import CloudUploadOutlined from '@mui/icons-material/CloudUploadOutlined';
import Alert from '@mui/material/Alert';
import Paper from '@mui/material/Paper';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { editRoute, rowRoute } from '@/crud/routes';
import { useWording } from '@/crud/use-wording';
import { localDate } from '@/domain/calendar';
import { useBusiness } from '@/hooks/business-context';
import { serverNow } from '@/client/server-clock';
import { useFormat } from '@/hooks/use-format';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { captureRoute } from './capture-route';
import type { LocalLog } from './outbox/device-database';
import { OutboxPanel } from './outbox/outbox-panel';

function Economy({ log }: { log: FuelLog }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const isFill = log.kind === 'fill';
  const isToday = log.localDate === localDate(serverNow(), useBusiness().timeZone);
  const economy = format.quantity(log.economy, 'economy');
  const facts = [
    log.labels[log.vehicleId],
    format.quantity(log.mileage, 'distance'),
    isFill && format.quantity(log.fuelAmount, 'volume'),
    isFill && format.quantity(log.totalExpense, 'money'),
    !isToday && format.dateTime(log.occurredAt),
  ];
  return (
    <Paper variant="outlined" sx={{ p: 2.5, textAlign: 'center' }}>
      <Typography color="text.secondary">
        {t(isFill ? 'capture.saved.economy' : 'capture.saved.estimate')}
      </Typography>
      {log.economy === null ? (
        <Typography sx={{ my: 1, fontWeight: 600 }}>
          {t(isFill ? 'capture.saved.noEconomy' : 'capture.saved.noEstimate')}
        </Typography>
      ) : (
        <Typography sx={{ fontSize: '2.5rem', fontWeight: 700, letterSpacing: '-0.02em' }}>
          {economy}
        </Typography>
      )}
      <Typography variant="body2" color="text.secondary">
        {facts.filter(Boolean).join(' · ')}
      </Typography>
    </Paper>
  );
}

/** What became of a log. One that waits in the outbox gets its economy here as soon as it is sent. */
export function SavedView({ sent, local }: { sent?: FuelLog; local?: LocalLog }): ReactNode {
  const { t } = useTranslation();
  const wording = useWording(fuelLogs);
  const heading = useRef<HTMLHeadingElement>(null);
  const title = sent ? wording.phrase('created') : t('capture.saved.onDevice');
  const Icon = sent ? CheckCircle : CloudUploadOutlined;
  useEffect(() => {
    window.scrollTo(0, 0);
    heading.current?.focus();
  }, []);

  return (
    <Stack spacing={2}>
      <Stack spacing={1} sx={{ alignItems: 'center', textAlign: 'center', pt: 2 }}>
        <Icon color={sent ? 'success' : 'warning'} sx={{ fontSize: 64 }} />
        <Typography ref={heading} variant="h1" tabIndex={-1} aria-live="polite" sx={{ outline: 0 }}>
          {title}
        </Typography>
        {!sent && local?.state === 'waiting' && (
          <Typography color="text.secondary">{t('capture.saved.willSend')}</Typography>
        )}
      </Stack>
      {sent && <Economy log={sent} />}
      {sent?.status === 'flagged' && (
        <Alert severity="warning">
          {t('capture.saved.flagged', {
            flags: sent.flags.map((code) => wording.option('flags', code)).join(' · '),
          })}
        </Alert>
      )}
      <ActionButton action="create" size="large" to={captureRoute()}>
        {t('resources.fuel-logs.add')}
      </ActionButton>
      {sent && (
        <Stack direction="row" spacing={1.5}>
          <ActionButton action="edit" fullWidth to={editRoute(fuelLogs, sent.id)}>
            {t('capture.saved.correct')}
          </ActionButton>
          <ActionButton action="next" variant="outlined" fullWidth to={rowRoute(fuelLogs, sent.id)}>
            {t('capture.saved.view')}
          </ActionButton>
        </Stack>
      )}
      <OutboxPanel />
    </Stack>
  );
}
