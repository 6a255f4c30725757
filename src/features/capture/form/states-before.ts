import { statesAfter, type LoggableVehicle } from '@/features/capture/loggable-vehicle';
import { arrivalOf, type LocalLog } from '@/features/capture/outbox/device-database';

/** How far the server's stamp on a log can be behind the device's. */
const CLOCK_ERROR = 5000;

/**
 * Whether the server's last reading is dated no earlier than this saved log, and so may be the log's own. A typed date
 * can be long before the saving, and a copy that arrived before its date was corrected can have any date.
 */
function isReadSince({ savedAt, values, correctedFields }: LocalLog, vehicle: LoggableVehicle): boolean {
  if (correctedFields?.includes('occurredAt')) return true;
  const datedAt = Math.min(savedAt, Date.parse(String(values.occurredAt)) || savedAt);
  return Date.parse(vehicle.mileageAt ?? '') >= datedAt - CLOCK_ERROR;
}

/**
 * What is known of the vehicle before a log, given the device's logs of that vehicle. For one already saved, that
 * leaves out its own reading and later ones.
 */
export function statesBefore(
  log: LocalLog | undefined,
  vehicle: LoggableVehicle,
  own: LocalLog[],
): LoggableVehicle[] {
  const saved = log?.state === 'draft' ? undefined : log;
  const earlier = own.filter(
    (other) => other.state === 'waiting' && other.savedAt < (saved?.savedAt ?? Infinity),
  );
  // The server's last reading can be that of a waiting log, which arrived unanswered and may have been corrected.
  const isFromOutbox = earlier.some(
    (other) =>
      arrivalOf(other) !== 'none' &&
      isReadSince(other, vehicle) &&
      (other.values.mileage === vehicle.mileage || other.correctedFields?.includes('mileage')),
  );
  return statesAfter(
    (saved && isReadSince(saved, vehicle)) || isFromOutbox
      ? { ...vehicle, mileage: null, mileageAt: null }
      : vehicle,
    earlier.map(({ values }) => values),
  );
}
