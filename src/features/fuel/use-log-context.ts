import type { LogContext } from '@/domain/fuel/review';
import { useLiveQuery, type LiveQuery } from '@/hooks/use-live-query';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';

export function useLogContext({ id }: FuelLog): LiveQuery<{ data: LogContext<FuelLog> }> {
  return useLiveQuery(`${fuelLogs.path}/${id}/context`, [fuelLogs.name]);
}
