import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router';
import { ErrorView } from '@/components/error-view';
import { Spinner } from '@/components/spinner';
import { captureRoute, type CaptureStep } from '@/features/capture/capture-route';
import { statesAfter, type LoggableVehicle } from '@/features/capture/loggable-vehicle';
import { arrivalOf, type LocalLog } from '@/features/capture/outbox/device-database';
import { openLog } from '@/features/capture/outbox/local-logs';
import { NewLogForm } from './new-log-form';

/** How far the server's stamp on a log can be behind the device's. */
const CLOCK_ERROR = 5000;

interface LogEntryProps {
  vehicle: LoggableVehicle;
  qrToken?: string;
  /** The user's logs on this device. */
  logs: LocalLog[];
  /** Its `log` says which of them to go on with. By default, the vehicle's latest draft. */
  step: CaptureStep;
}

/** What is known of the vehicle before a log. For one already saved, that leaves out its own reading and later ones. */
function statesBefore(
  log: LocalLog | undefined,
  vehicle: LoggableVehicle,
  own: LocalLog[],
): LoggableVehicle[] {
  const savedAt = log && log.state !== 'draft' ? log.savedAt : Infinity;
  const earlier = own.filter((other) => other.state === 'waiting' && other.savedAt < savedAt);
  const isReadSince = (time: number): boolean => Date.parse(vehicle.mileageAt ?? '') >= time - CLOCK_ERROR;
  // The server's last reading can be that of a waiting log, which arrived unanswered and may have been corrected.
  const isFromOutbox = earlier.some(
    (other) =>
      arrivalOf(other) !== 'none' &&
      isReadSince(other.savedAt) &&
      (other.values.mileage === vehicle.mileage || other.correctedFields?.includes('mileage')),
  );
  return statesAfter(
    isReadSince(savedAt) || isFromOutbox ? { ...vehicle, mileage: null, mileageAt: null } : vehicle,
    earlier.map(({ values }) => values),
  );
}

/** Opens the form where it was left, on a vehicle whose last reading counts what waits in the outbox. */
export function LogEntry({ vehicle, qrToken, logs, step }: LogEntryProps): ReactNode {
  const { t } = useTranslation();
  const own = logs.filter(({ vehicleId }) => vehicleId === vehicle.id);
  const [{ savedId, resumedId }] = useState((): { savedId?: string; resumedId?: string } => {
    const id = step.sending ?? step.log;
    if (!id) return { resumedId: own.findLast(({ state }) => state === 'draft')?.id };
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
