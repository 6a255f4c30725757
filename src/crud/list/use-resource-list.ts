import { useList, type CrudFilter } from '@refinedev/core';
import { useEffect, useMemo } from 'react';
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
  /** Any change but of the page goes back to the first. */
  change: (changes: Partial<ListQuery>) => void;
  rows: AnyRow[];
  total: number;
  /** The rows, if any, are those of the previous query. A live refresh does not count. */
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
  const { query: request, result } = useList<AnyRow, ApiError>({
    resource: resource.name,
    pagination: { currentPage: query.page, pageSize: query.size },
    sorters: [toCrudSort(query.sort)],
    filters,
    errorNotification: false,
    queryOptions: { placeholderData: (previous) => previous },
  });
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
    total,
    isLoading: isLoading || isPastTheEnd,
    error: request.error,
    retry: () => void request.refetch(),
  };
}
