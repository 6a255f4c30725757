import { useApiQuery } from '@/hooks/use-api';
import type { Sums } from '@/schema/sums';
import type { Column } from './use-columns';
import type { ResourceListState } from './use-resource-list';

export interface ColumnSums {
  /** The shown columns that have a total. */
  columns: Column[];
  /** None while they are being added up: those of another filter are never shown. */
  sums: Sums | undefined;
  hasFailed: boolean;
  retry: () => void;
}

/** The totals of the shown columns, over every row of the filter. */
export function useSums(
  { resource, filters, rows, isLoading }: ResourceListState,
  shown: Column[],
): ColumnSums {
  const columns = shown.filter(({ isSummed }) => isSummed);
  const { data, isStale, error, retry } = useApiQuery(
    'GET ./sums/:resource',
    { params: { resource: resource.name }, query: { sum: columns.map(({ name }) => name).sort() } },
    // The rows come first: on a large table both may have to read all of it.
    {
      filters,
      enabled: columns.length > 0 && rows.length > 0 && !isLoading,
      cachedWith: resource.name,
      live: [resource.name],
    },
  );
  return { columns, sums: isStale ? undefined : data, hasFailed: error !== null, retry };
}
