import { editRoute } from '@/crud/routes';
import { fuelLogs } from '@/resources/fuel-logs';
import { routeOf } from '@/schema/resource';

export const REVIEW_ROUTE = `${routeOf(fuelLogs)}/review`;

/** The correction form, opened at its meter change. */
export function meterChangeRoute(id: string): string {
  return `${editRoute(fuelLogs, id)}?meterChange=true`;
}
