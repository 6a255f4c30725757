import { useApiQuery, type ApiQuery } from '@/hooks/use-api';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';

export function useLogContext({ id }: FuelLog): ApiQuery<'GET ./vehicle/fuel-log/:id/context'> {
  return useApiQuery('GET ./vehicle/fuel-log/:id/context', { params: { id } }, { live: [fuelLogs.name] });
}
