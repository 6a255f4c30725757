import CheckCircle from '@mui/icons-material/CheckCircle';
import CloudUploadOutlined from '@mui/icons-material/CloudUploadOutlined';
import Alert from '@mui/material/Alert';
import Fade from '@mui/material/Fade';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useOne } from '@refinedev/core';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { useStore } from '@/client/store';
import { ActionButton } from '@/components/action-button';
import { ErrorView } from '@/components/error-view';
import { Spinner } from '@/components/spinner';
import { editRoute, rowRoute } from '@/crud/routes';
import { useWording } from '@/crud/use-wording';
import { hashLabelToken } from '@/domain/labels';
import { useAccount, useBusiness } from '@/hooks/business-context';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { captureRoute, type CaptureStep } from './capture-route';
import { VehicleFinder } from './finder/vehicle-finder';
import { LogEntry } from './form/log-entry';
import type { LoggableVehicle } from './loggable-vehicle';
import { NarrowPage } from './narrow-page';
import { sentLogs } from './outbox/deliver';
import type { LocalLog } from './outbox/device-database';
import { isUnsent, useLocalLogs } from './outbox/local-logs';
import { OutboxPanel } from './outbox/outbox-panel';
import { useHold } from './outbox/take-back';
import { OwnQuestions } from './questions/own-questions';
import { SavedFigures } from './saved-figures';
import { useVehicles } from './use-vehicles';

interface SavedViewProps {
  sent?: FuelLog;
  local?: LocalLog;
  vehicle?: LoggableVehicle;
}

/** What became of a log. One that waits in the outbox gets its economy here as soon as it is sent. */
function SavedView({ sent, local, vehicle }: SavedViewProps): ReactNode {
  const { t } = useTranslation();
  const wording = useWording(fuelLogs, sent);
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
      {sent && <SavedFigures log={sent} meterUnit={vehicle?.meterUnit} />}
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
      <OwnQuestions />
    </Stack>
  );
}

/** The server's copy of the user's log. The answer to its upload shows at once, but a review may have changed it since. */
function useSentLog(id: string | undefined, hasLeftDevice: boolean): { sent?: FuelLog; isLoading: boolean } {
  const userId = useAccount().id;
  const answered = useStore(sentLogs)[id ?? ''];
  const enabled = id !== undefined && hasLeftDevice;
  const { query } = useOne<FuelLog>({
    resource: fuelLogs.name,
    id,
    errorNotification: false,

    queryOptions: { enabled, retry: false },
  });
  const read = query.data?.data.id === id ? query.data?.data : undefined;
  const log = read && read.version >= (answered?.version ?? 0) ? read : answered;
  return {
    sent: log?.createdBy === userId ? log : undefined,
    isLoading: enabled && !answered && query.isLoading,
  };
}

/** Locking a log takes only a moment, unless another tab holds its lock. */
function InUse(): ReactNode {
  const { t } = useTranslation();
  return (
    <Fade in style={{ transitionDelay: '1s' }}>
      <Alert severity="info" role="status">
        {t('capture.outbox.inUse')}
      </Alert>
    </Fade>
  );
}

function CurrentStep(): ReactNode {
  const { id: businessId, permissions } = useBusiness();
  const [parameters] = useSearchParams();
  const step: CaptureStep = Object.fromEntries(parameters);
  const { list, error, refetch } = useVehicles();
  const logs = useLocalLogs(businessId);
  const local = logs?.find(({ id }) => id === step.saved);
  const { sent, isLoading } = useSentLog(step.saved, logs !== undefined && !local);
  const isHeld = useHold(step.log);
  const labelHash = useMemo(() => step.label && hashLabelToken(step.label), [step.label]);

  if (sent || (local && isUnsent(local)))
    return <SavedView sent={sent} local={local} vehicle={list?.find(({ id }) => id === sent?.vehicleId)} />;
  if (error) return <ErrorView message={error.message} onRetry={() => void refetch()} />;
  if (!list || !logs || isLoading) return <Spinner />;
  if (!isHeld) return <InUse />;

  const scanned =
    permissions.useQR && labelHash
      ? list.find(({ labelHashes }) => labelHashes.includes(labelHash))
      : undefined;
  const picked = permissions.usePlateNumber ? list.find(({ id }) => id === step.vehicleId) : undefined;
  const vehicle = scanned ?? picked;
  if (!vehicle) return <VehicleFinder step={step} vehicles={list} logs={logs} refetch={refetch} />;
  return (
    <LogEntry key={vehicle.id} vehicle={vehicle} qrToken={scanned && step.label} logs={logs} step={step} />
  );
}

/** Find the vehicle, fill in the form, see what became of the log. */
export function CapturePage(): ReactNode {
  return (
    <NarrowPage>
      <CurrentStep />
    </NarrowPage>
  );
}
