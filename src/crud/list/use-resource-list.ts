import type { CrudFilter } from '@refinedev/core';
import { useDataGrid, type UseDataGridReturnType } from '@refinedev/mui';
import { useEffect, useMemo, useState } from 'react';
import type { ApiError } from '@/client/api-error';
import { useViewer } from '@/hooks/business-context';
import type { Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';
import {
  isBackwards,
  readListQuery,
  toCrudFilters,
  toCrudSort,
  writeListQuery,
  type ListQuery,
} from './list-query';
import { useParameters } from './use-parameters';

export interface ResourceListState {
  resource: Resource;
  query: ListQuery;
  filters: CrudFilter[];
  /** Goes back to the first page, unless the changes name a page. */
  change: (changes: Partial<ListQuery>) => void;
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
  const { role } = useViewer();
  const [parameters, setParameters] = useParameters();
  const query = useMemo(() => readListQuery(resource, role, parameters), [resource, role, parameters]);
  const isValid = !isBackwards(query);
  const filters = [...fixed, ...toCrudFilters(isValid ? query : { ...query, from: '', to: '' })];
  const sorters = [toCrudSort(query.sort)];
  const grid = useDataGrid<AnyRow, ApiError>({
    resource: resource.name,
    pagination: { currentPage: query.page, pageSize: query.size },
    sorters: { initial: sorters },
    filters: { initial: filters },
    errorNotification: false,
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

  function change(changes: Partial<ListQuery>): void {
    setParameters(writeListQuery(resource, { ...query, page: 1, ...changes }, parameters));
  }

  useEffect(() => {
    if (isPastTheEnd) change({ page: lastPage });
  });

  return {
    resource,
    query,
    filters,
    change,
    rows: result.data,
    dataGridProps,
    total,
    isLoading: isLoading || isPastTheEnd,
    error: request.error,
    retry: () => void request.refetch(),
  };
}
