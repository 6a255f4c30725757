import { useCustom, useCustomMutation, useInvalidate } from '@refinedev/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { PastImport } from '@/domain/import/contract';
import type { ApiError } from '@/client/api-error';
import { useBusinessUrl } from '@/hooks/business-context';
import type { Answer } from '@/client/http';

const PAGE_SIZE = 10;

interface PastImportList {
  imports: PastImport[] | undefined;
  error: ApiError | null;
  retry: () => void;
  /** Absent when all are shown. */
  showMore: (() => void) | undefined;
}

export function usePastImports(): PastImportList {
  const [pageSize, setPageSize] = useState(PAGE_SIZE);
  const { query } = useCustom<PastImport[], ApiError>({
    url: useBusinessUrl()('import'),
    method: 'get',
    config: { query: { pageSize } },
    errorNotification: false,
    queryOptions: { placeholderData: (previous) => previous, refetchOnMount: 'always' },
  });
  const { data: imports, total = 0 } = (query.data ?? {}) as Partial<Answer<PastImport[]>>;
  return {
    imports,
    error: query.error,
    retry: () => void query.refetch(),
    showMore: total > pageSize ? () => setPageSize(pageSize * 2) : undefined,
  };
}

interface Undo {
  undo: () => void;
  isBusy: boolean;
  error: ApiError | null;
}

export function useUndoImport({ id }: PastImport, onUndone: () => void): Undo {
  const { t } = useTranslation();
  const url = useBusinessUrl()(`import/${id}`);
  const invalidate = useInvalidate();
  const { mutate, mutation } = useCustomMutation<{ removed: number }, ApiError>();
  return {
    undo: () =>
      mutate(
        {
          url,
          method: 'delete',
          values: {},
          successNotification: { type: 'success', message: t('importing.past.undoneToast') },
          errorNotification: false,
        },
        { onSuccess: onUndone, onSettled: () => void invalidate({ invalidates: ['all'] }) },
      ),
    isBusy: mutation.isPending,
    error: mutation.error,
  };
}
