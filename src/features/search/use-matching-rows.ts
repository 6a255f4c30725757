import { useList, type BaseRecord } from '@refinedev/core';
import { useDebounced } from '@/crud/use-debounced';
import type { ApiError } from '@/client/api-error';
import type { Resource } from '@/schema/resource';

const SHOWN = 5;

export interface MatchingRows<Row> {
  rows: Row[];
  total: number;
  isSearching: boolean;
  error?: ApiError;
}

/** The first rows in the user's scope that match. Those of an earlier text are never given, since Enter takes one. */
export function useMatchingRows<Row extends BaseRecord>(
  resource: Resource,
  typed: string,
  isAllowed: boolean,
): MatchingRows<Row> {
  const q = useDebounced(typed);
  const { query } = useList<Row, ApiError>({
    resource: resource.name,
    filters: [{ field: 'q', operator: 'eq', value: q }],
    pagination: { currentPage: 1, pageSize: SHOWN },
    errorNotification: false,
    liveMode: 'off',
    queryOptions: { enabled: isAllowed && q !== '', gcTime: 0, retry: false },
  });
  const isAsked = isAllowed && typed !== '';
  const isSearching = isAsked && (q !== typed || query.isPending || query.isPlaceholderData);
  if (!isAsked || isSearching) return { rows: [], total: 0, isSearching };
  return {
    rows: query.data?.data ?? [],
    total: query.data?.total ?? 0,
    isSearching,
    error: query.error ?? undefined,
  };
}
