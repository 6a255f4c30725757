import type { Viewer } from '@/domain/roles';
import { serverNow } from '@/client/server-clock';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { can } from '@/schema/access';

/** Without a log, whether the viewer reviews any. */
export function mayReview(viewer: Viewer, log?: FuelLog): boolean {
  return can(fuelLogs, viewer, 'review', log && { row: { ...log }, now: serverNow() });
}
