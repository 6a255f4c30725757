import Alert from '@mui/material/Alert';
import Fade from '@mui/material/Fade';
import { useOne } from '@refinedev/core';
import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { ErrorView } from '@/components/error-view';
import { Spinner } from '@/components/spinner';
import { hashLabelToken } from '@/domain/labels';
import { useAccount, useBusiness } from '@/hooks/business-context';
import { useStore } from '@/client/store';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import type { CaptureStep } from './capture-route';
import { VehicleFinder } from './finder/vehicle-finder';
import { LogEntry } from './form/log-entry';
import { NarrowPage } from './narrow-page';
import { sentLogs } from './outbox/deliver';
import { isUnsent, useLocalLogs } from './outbox/local-logs';
import { useHold } from './outbox/take-back';
import { SavedView } from './saved-view';
import { useVehicles } from './use-vehicles';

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

/** Getting hold of a log takes a moment, unless another tab has it. */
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

  if (sent || (local && isUnsent(local))) return <SavedView sent={sent} local={local} />;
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
