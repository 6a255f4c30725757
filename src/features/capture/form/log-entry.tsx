import { useEffect, useState, type ReactNode } from 'react';
import { Spinner } from '@/components/spinner';
import { afterLog, type LoggableVehicle } from '@/features/capture/loggable-vehicle';
import type { LocalLog } from '@/features/capture/outbox/device-database';
import { openLog } from '@/features/capture/outbox/local-logs';
import { NewLogForm } from './new-log-form';

interface LogEntryProps {
  vehicle: LoggableVehicle;
  qrToken?: string;
  /** The user's logs on this device. */
  logs: LocalLog[];
  /** Which of them to go on with. By default, the vehicle's latest draft. */
  logId?: string;
}

/** Opens the form where it was left, on a vehicle whose last reading counts what waits in the outbox. */
export function LogEntry({ vehicle, qrToken, logs, logId }: LogEntryProps): ReactNode {
  const own = logs.filter(({ vehicleId }) => vehicleId === vehicle.id);
  const [resumedId] = useState(() => {
    const named = logs.find(({ id, state }) => id === logId && state !== 'waiting');
    return (named ?? own.findLast(({ state }) => state === 'draft'))?.id;
  });
  const [opened, setOpened] = useState<{ log?: LocalLog } | undefined>(resumedId ? undefined : {});
  useEffect(() => {
    if (resumedId)
      openLog(resumedId).then(
        (log) => setOpened({ log }),
        () => setOpened({}),
      );
  }, [resumedId]);
  useEffect(() => {
    window.scrollTo(0, 0);
  }, []);
  if (!opened) return <Spinner />;

  const waiting = own.filter(({ state }) => state === 'waiting');
  const current = waiting.reduce((before, { values }) => afterLog(before, values), vehicle);
  return <NewLogForm vehicle={current} qrToken={qrToken} resumed={opened.log} />;
}
