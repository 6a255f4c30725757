import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Plate } from '@/components/plate';
import { UnsavedChangesGuard } from '@/components/unsaved-changes-guard';
import { useDocumentTitle } from '@/components/use-document-title';
import { localDate } from '@/domain/calendar';
import { captureRoute } from '@/features/capture/capture-route';
import { describeVehicle, plateOf } from '@/features/capture/loggable-vehicle';
import { uploads } from '@/features/capture/outbox/deliver';
import { DiscardButton } from '@/features/capture/outbox/discard-button';
import { removeLog } from '@/features/capture/outbox/local-logs';
import { useBusiness } from '@/hooks/business-context';
import { serverNow } from '@/client/server-clock';
import { useStore } from '@/client/store';
import { useFormat } from '@/hooks/use-format';
import { distanceDriven } from './check-log';
import { LogFormView } from './log-form-view';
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

export function NewLogForm(props: NewLogProps): ReactNode {
  const { vehicle, resumed } = props;
  const { t } = useTranslation();
  const format = useFormat();
  const navigate = useNavigate();
  const { id, form, save, sending, confirmation } = useNewLog(props);
  const progress = useStore(uploads)[id] ?? 0;
  useDocumentTitle(t('resources.fuel-logs.add'));

  return (
    <>
      <UnsavedChangesGuard when={form.isDirty && !sending} />
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 1, mb: 1.5 }}>
        <Box sx={{ minWidth: 0 }}>
          <Typography variant="h1">
            <Plate>{plateOf(vehicle)}</Plate>
          </Typography>
          <Typography noWrap variant="body2" color="text.secondary" sx={{ mt: 0.5 }}>
            {describeVehicle(vehicle)}
          </Typography>
        </Box>
        <Button
          component={Link}
          to={captureRoute({ log: form.isDirty || resumed ? id : undefined })}
          disabled={sending !== undefined}
          sx={{ flexShrink: 0, mr: -1 }}
        >
          {t('capture.form.changeVehicle')}
        </Button>
      </Box>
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
              reading: format.quantity(vehicle.mileage, 'distance'),
              distance: format.quantity(distanceDriven(form.values, vehicle), 'distance'),
              usual: format.quantity(vehicle.usualDistance, 'distance'),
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
