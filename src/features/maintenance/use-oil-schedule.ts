import { useCustom } from '@refinedev/core';
import type { OilStatus, ScheduledChange } from '@/domain/maintenance/next-oil-change';
import type { ApiError } from '@/client/api-error';
import { useBusinessUrl } from '@/hooks/business-context';
import { useLiveRefetch } from '@/hooks/use-live-refetch';
import { useMay } from '@/hooks/use-may';
import { oilChanges } from '@/resources/oil-changes';
import { tires } from '@/resources/tires';

interface ScheduleFilter {
  fleetId?: string;
  vehicleId?: string;
  status?: OilStatus[];
}

interface Schedule {
  changes: ScheduledChange[];
  error: ApiError | null;
  retry: () => void;
}

/** Empty for a viewer without the oil module. Components that ask with the same filter share one request. */
export function useOilSchedule(filter: ScheduleFilter = {}): Schedule {
  const enabled = useMay(oilChanges, 'list');
  const { query } = useCustom<ScheduledChange[], ApiError>({
    url: useBusinessUrl()('oil-change/schedule'),
    method: 'get',
    config: { query: filter },
    queryOptions: { enabled },
    errorNotification: false,
  });
  const { isFetching } = query;
  const refetch = (): Promise<unknown> => query.refetch({ cancelRefetch: false });
  function retry(): void {
    // A request that is already on its way may have been answered before the change.
    if (enabled) void (isFetching ? refetch().then(refetch) : refetch());
  }
  useLiveRefetch([oilChanges.name, tires.name], retry);
  return { changes: (enabled && query.data?.data) || [], error: query.error, retry };
}
