import { newRoute } from '@/crud/routes';
import { fuelLogs } from '@/resources/fuel-logs';

/** The capture page keeps its step in the URL, so that a reload comes back to it. */
export interface CaptureStep {
  vehicleId?: string;
  /** The token of the label that was scanned. */
  label?: string;
  /** A charge that the user was asked about, from which the form starts. */
  charge?: string;
  /** A log on this device to go on with. */
  log?: string;
  /** The log whose Save is under way. Whoever comes back to this step is shown what became of it. */
  sending?: string;
  /** The log that was just saved. */
  saved?: string;
}

/** Added to a route of the capture page, it brings the outbox into view, which can be a long way under the vehicles. */
export const TO_OUTBOX = '#outbox';

export function captureRoute(step: CaptureStep = {}): string {
  return newRoute(fuelLogs, Object.fromEntries(Object.entries(step).filter(([, value]) => value)));
}
