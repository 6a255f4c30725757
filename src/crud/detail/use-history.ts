import { useState } from 'react';
import type { RowProps } from '@/crud/extensions/extension';
import type { ApiError } from '@/client/api-error';
import { useApiQuery, type DataOf } from '@/hooks/use-api';

const FIRST_ENTRIES = 5;
const MORE_ENTRIES = 20;

export type HistoryEntry = DataOf<'GET ./history'>[number];

interface History {
  entries?: HistoryEntry[];
  error: ApiError | null;
  retry: () => void;
  /** Absent when every entry is shown. */
  showMore?: () => void;
}

/** A row's newest entries. They are read again whenever the row changes. */
export function useHistory({ resource, row }: RowProps): History {
  const [pageSize, setPageSize] = useState(FIRST_ENTRIES);
  const {
    data: entries,
    answer,
    error,
    retry,
  } = useApiQuery(
    resource.root ? 'GET ./history' : 'GET ./*resource/:id/history',
    { params: { resource: resource.path, id: row.id }, query: { pageSize } },
    { revision: [row.version, row.updatedAt, row.archived] },
  );
  const total = answer?.total ?? 0;

  return {
    entries,
    error,
    retry,
    showMore: total > pageSize ? () => setPageSize(pageSize + MORE_ENTRIES) : undefined,
  };
}
