import type { CrudFilter } from '@refinedev/core';
import { useDataGrid, type UseDataGridReturnType } from '@refinedev/mui';
import { useEffect, useState } from 'react';
import type { ApiError } from '@/client/api-error';
import type { Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';
import { toCrudSort } from './list-query';
import { useListQuery, type ListQueryState } from './use-list-query';

export interface ResourceListState extends ListQueryState {
  rows: AnyRow[];
  dataGridProps: UseDataGridReturnType<AnyRow>['dataGridProps'];
  total: number;
  /** While true, `rows` are still those of the previous query. It stays false during a live refresh. */
  isLoading: boolean;
  error: ApiError | null;
  retry: () => void;
}

/** A page of rows. The URL is the only state, so a reload, a link and the back button all find the same list. */
export function useResourceList(resource: Resource, fixed: CrudFilter[] = []): ResourceListState {
  const state = useListQuery(resource);
  const { query, change, isOpening } = state;
  const filters = [...fixed, ...state.filters];
  const sorters = [toCrudSort(query.sort)];
  const grid = useDataGrid<AnyRow, ApiError>({
    resource: resource.name,
    pagination: { currentPage: query.page, pageSize: query.size },
    sorters: { initial: sorters },
    filters: { initial: filters },
    errorNotification: false,
    queryOptions: { enabled: !isOpening },
  });
  // Refine's `syncWithLocation` would spell the URL its own way, so its state is set from ours, before anything is fetched.
  const wanted = JSON.stringify([query, filters]);
  const [applied, setApplied] = useState(wanted);
  if (applied !== wanted) {
    setApplied(wanted);
    grid.setFilters(filters);
    grid.setSorters(sorters);
    grid.setCurrentPage(query.page);
    grid.setPageSize(query.size);
  }
  const { tableQuery: request, result, dataGridProps } = grid;
  // Not the grid's `rowCount`, which keeps the previous count when nothing matches.
  const total = result.total ?? 0;
  const isLoading = request.isPending || request.isPlaceholderData;
  const lastPage = Math.max(1, Math.ceil(total / query.size));
  const isPastTheEnd = !isLoading && request.isSuccess && query.page > lastPage;

  useEffect(() => {
    if (isPastTheEnd) change({ page: lastPage });
  });

  return {
    ...state,
    filters,
    rows: result.data,
    dataGridProps,
    total,
    isLoading: isLoading || isPastTheEnd,
    error: request.error,
    retry: () => void request.refetch(),
  };
}
