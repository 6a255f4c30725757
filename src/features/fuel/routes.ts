import type { Period } from '@/domain/calendar';
import { editRoute } from '@/crud/routes';
import { withReturnPath } from '@/client/return-path';
import { fuelLogs } from '@/resources/fuel-logs';
import { routeOf } from '@/schema/resource';

export const REVIEW_ROUTE = `${routeOf(fuelLogs)}/review`;

/** The correction form, which leads back to `from` if that is given. */
export function correctionRoute(id: string, from?: string): string {
  return withReturnPath(editRoute(fuelLogs, id), from);
}

/** The correction form, opened at its meter change. */
export function meterChangeRoute(id: string, from?: string): string {
  return `${correctionRoute(id, from)}${from ? '&' : '?'}meterChange=true`;
}

/** The list of the logs that a figure comes from. */
export function logsRoute(
  filters: Record<string, string | readonly string[]>,
  { startDate, endDate }: Period,
): string {
  const pairs = Object.entries({ ...filters, startDate, endDate }).flatMap(([name, values]) =>
    [values].flat().map((value) => [name, value]),
  );
  return `${routeOf(fuelLogs)}?${new URLSearchParams(pairs)}`;
}
