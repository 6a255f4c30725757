import { useCustom } from '@refinedev/core';
import { useState } from 'react';
import type { RowProps } from '@/crud/extensions/extension';
import type { ApiError } from '@/client/api-error';
import { useBusinessUrl } from '@/hooks/business-context';

const FIRST_ENTRIES = 5;
const MORE_ENTRIES = 20;

export interface HistoryEntry {
  id: string;
  at: string;
  action: string;
  actorName: string | null;
  reason: string | null;
  changes: { field: string; from: unknown; to: unknown }[];
  labels: Record<string, string>;
}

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
  const { query } = useCustom<HistoryEntry[], ApiError>({
    url: useBusinessUrl()(`${resource.path}/${row.id}/history`),
    method: 'get',
    config: { query: { pageSize } },
    meta: { revision: [row.version, row.updatedAt, row.archived] },
    queryOptions: { placeholderData: (previous) => previous },
    errorNotification: false,
  });
  const { data: entries, total = 0 } = (query.data ?? {}) as { data?: HistoryEntry[]; total?: number };

  return {
    entries,
    error: query.error,
    retry: () => void query.refetch(),
    showMore: total > pageSize ? () => setPageSize(pageSize + MORE_ENTRIES) : undefined,
  };
}
