import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useNavigate } from 'react-router';
import { serverNow } from '@/client/server-clock';
import { useStore } from '@/client/store';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { ErrorView } from '@/components/error-view';
import { Plate } from '@/components/plate';
import { Spinner } from '@/components/spinner';
import { UnsavedChangesGuard } from '@/components/unsaved-changes-guard';
import { useDocumentTitle } from '@/components/use-document-title';
import { localDate } from '@/domain/calendar';
import { captureRoute, type CaptureStep } from '@/features/capture/capture-route';
import { DueNote } from '@/features/capture/due-note';
import { plateOf, type LoggableVehicle } from '@/features/capture/loggable-vehicle';
import { uploads } from '@/features/capture/outbox/deliver';
import type { LocalLog } from '@/features/capture/outbox/device-database';
import { DiscardButton } from '@/features/capture/outbox/discard-button';
import { openLog, removeLog } from '@/features/capture/outbox/local-logs';
import { useBusiness } from '@/hooks/business-context';
import { useFormat } from '@/hooks/use-format';
import { distanceDriven } from './check-log';
import { LogFormView } from './log-form-view';
import { statesBefore } from './states-before';
import { useNewLog, type NewLogProps } from './use-new-log';

/** The log's date, unless it is today by the server's calendar and by the device's. */
function DateNotice({ occurredAt }: { occurredAt: unknown }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { timeZone } = useBusiness();
  const typed = Date.parse(String(occurredAt));
  const isTyped = !Number.isNaN(typed);
  const instant = isTyped ? typed : serverNow();
  if (localDate(instant, timeZone) === localDate(isTyped ? serverNow() : Date.now(), timeZone)) return null;
  return (
    <Alert severity="info" sx={{ mb: 2 }}>
      {t(isTyped ? 'capture.form.dated' : 'capture.form.wrongClock', { time: format.dateTime(instant) })}
    </Alert>
  );
}

function NewLogForm(props: NewLogProps): ReactNode {
  const { vehicle, resumed } = props;
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { id, form, save, sending, confirmation } = useNewLog(props);
  const { format } = form.words;
  const progress = useStore(uploads)[id] ?? 0;
  useDocumentTitle(t('resources.fuel-logs.add'));

  return (
    <>
      <UnsavedChangesGuard when={form.isDirty && !sending} />
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 1 }}>
        <Typography variant="h1" sx={{ minWidth: 0 }}>
          <Plate>{plateOf(vehicle)}</Plate>
        </Typography>
        <Button
          component={Link}
          to={captureRoute({ log: form.isDirty || resumed ? id : undefined })}
          disabled={sending !== undefined}
          sx={{ flexShrink: 0, mr: -1 }}
        >
          {t('capture.form.changeVehicle')}
        </Button>
      </Box>
      <DueNote vehicle={vehicle} />
      {resumed?.state === 'draft' && !sending && (
        <Alert
          severity="info"
          icon={false}
          action={<DiscardButton onDiscard={() => void removeLog(id).then(() => navigate(captureRoute()))} />}
          sx={{ mb: 2, alignItems: 'center', '& .MuiAlert-action': { p: 0 } }}
        >
          {t('capture.draft.restored', { time: format.dateTime(resumed.savedAt) })}
        </Alert>
      )}
      {resumed?.state === 'waiting' && !sending && (
        <Alert severity="info" icon={false} sx={{ mb: 2 }}>
          {t('capture.outbox.correcting', { time: format.dateTime(resumed.savedAt) })}
        </Alert>
      )}
      <DateNotice occurredAt={form.values.occurredAt} />
      <LogFormView
        form={form}
        onSave={save}
        upload={
          sending && {
            progress,
            message: t('capture.form.sending'),
            stopLabel: t('capture.form.sendLater'),
            stop: () => sending.abort(),
          }
        }
      />
      {confirmation && (
        <ConfirmDialog
          open
          title={t('capture.unusual.title')}
          message={t(
            confirmation.doubt === 'waiting' ? 'capture.unusual.waiting' : 'capture.unusual.message',
            {
              reading: format.reading(vehicle.mileage),
              distance: format.reading(distanceDriven(form.values, vehicle)),
              usual: format.reading(vehicle.usualDistance),
            },
          )}
          confirmLabel={t('capture.unusual.confirm')}
          cancelLabel={t('capture.unusual.check')}
          onConfirm={confirmation.confirm}
          onClose={confirmation.close}
        />
      )}
    </>
  );
}

interface LogEntryProps {
  vehicle: LoggableVehicle;
  qrToken?: string;
  /** The user's logs on this device. */
  logs: LocalLog[];
  /** Its `log` says which of them to go on with. By default, the vehicle's latest draft. */
  step: CaptureStep;
}

/** Opens the form where it was left, on a vehicle whose last reading counts what waits in the outbox. */
export function LogEntry({ vehicle, qrToken, logs, step }: LogEntryProps): ReactNode {
  const { t } = useTranslation();
  const own = logs.filter(({ vehicleId }) => vehicleId === vehicle.id);
  const [{ savedId, resumedId }] = useState((): { savedId?: string; resumedId?: string } => {
    const id = step.sending ?? step.log;
    if (!id)
      return {
        resumedId: own.findLast(({ state, chargeId }) => state === 'draft' && chargeId === step.charge)?.id,
      };
    const state = logs.find((log) => log.id === id)?.state;
    // It was saved before a login or a reload, or has been sent since. An empty form would have it typed again.
    const isSaved = !state || state === 'discarded' || (step.sending && state === 'waiting');
    return isSaved ? { savedId: id } : { resumedId: id };
  });
  const [opened, setOpened] = useState<{ log?: LocalLog; hasFailed?: boolean } | undefined>(
    resumedId ? undefined : {},
  );
  useEffect(() => {
    if (resumedId && !opened)
      openLog(resumedId).then(
        (log) => setOpened({ log }),
        () => setOpened({ hasFailed: true }),
      );
  }, [resumedId, opened]);
  useEffect(() => {
    window.scrollTo(0, 0);
  }, []);
  if (!opened) return <Spinner />;
  if (opened.hasFailed)
    return <ErrorView message={t('capture.outbox.unreadable')} onRetry={() => setOpened(undefined)} />;
  if (savedId || (resumedId && !opened.log))
    return <Navigate to={captureRoute({ saved: savedId ?? resumedId })} replace />;

  const states = statesBefore(opened.log, vehicle, own);
  return (
    <NewLogForm
      vehicle={states.at(-1) ?? vehicle}
      earlier={states.slice(0, -1)}
      step={step}
      qrToken={qrToken}
      resumed={opened.log}
    />
  );
}
