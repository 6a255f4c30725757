import { useList, type CrudFilter } from '@refinedev/core';
import type { Measures } from '@/domain/fuel/measures';
import type { ApiError } from '@/client/api-error';
import { fuelLogs } from '@/resources/fuel-logs';

interface Totals {
  totals: Measures | undefined;
  /** They are still those of the filter before. */
  isStale: boolean;
  hasFailed: boolean;
}

/** The measures of all the logs that match. Apart from the list's page, so that turning it does not sum again. */
export function useTotals(filters: CrudFilter[]): Totals {
  const { query } = useList<never, ApiError>({
    resource: fuelLogs.name,
    filters,
    pagination: { pageSize: 1 },
    meta: { query: { withTotals: true } },
    errorNotification: false,
    queryOptions: { placeholderData: (previous) => previous },
  });
  return {
    totals: query.data?.totals as Measures | undefined,
    isStale: query.isPlaceholderData,
    hasFailed: query.isError,
  };
}
