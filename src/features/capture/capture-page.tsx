import { useMemo, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { ErrorView } from '@/components/error-view';
import { Spinner } from '@/components/spinner';
import { hashLabelToken } from '@/domain/labels';
import { useAccount, useBusiness } from '@/providers/business-context';
import { useStore } from '@/providers/store';
import type { CaptureStep } from './capture-route';
import { VehicleFinder } from './finder/vehicle-finder';
import { LogEntry } from './form/log-entry';
import { NarrowPage } from './narrow-page';
import { sentLogs } from './outbox/deliver';
import { useLocalLogs } from './outbox/local-logs';
import { SavedView } from './saved-view';
import { useVehicles } from './use-vehicles';

function CurrentStep(): ReactNode {
  const userId = useAccount().id;
  const { id: businessId, permissions } = useBusiness();
  const [parameters] = useSearchParams();
  const step: CaptureStep = Object.fromEntries(parameters);
  const { list, error, refetch } = useVehicles();
  const logs = useLocalLogs(businessId);
  const sent = useStore(sentLogs)[step.saved ?? ''];
  const labelHash = useMemo(() => step.label && hashLabelToken(step.label), [step.label]);

  const local = logs?.find(({ id }) => id === step.saved);
  if (local || sent?.createdBy === userId) return <SavedView sent={sent} local={local} />;
  if (error) return <ErrorView message={error.message} onRetry={() => void refetch()} />;
  if (!list || !logs) return <Spinner />;

  const scanned =
    permissions.useQR && labelHash
      ? list.find(({ labelHashes }) => labelHashes.includes(labelHash))
      : undefined;
  const picked = permissions.usePlateNumber ? list.find(({ id }) => id === step.vehicleId) : undefined;
  const vehicle = scanned ?? picked;
  if (!vehicle) return <VehicleFinder step={step} vehicles={list} logs={logs} refetch={refetch} />;
  return (
    <LogEntry
      key={vehicle.id}
      vehicle={vehicle}
      qrToken={scanned && step.label}
      logs={logs}
      logId={step.log}
    />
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
