import { useState } from 'react';
import type { Payment } from '@/domain/billing/contracts';
import type { ApiError } from '@/client/api-error';
import { useLiveQuery } from '@/hooks/use-live-query';
import { businesses } from '@/resources/businesses';

const PAGE_SIZE = 10;

export interface Payments {
  payments: Payment[] | undefined;
  page: number;
  pageCount: number;
  setPage: (page: number) => void;
  error: ApiError | null;
  reload: () => void;
}

export function usePayments(): Payments {
  const [page, setPage] = useState(1);
  const { body, error, retry } = useLiveQuery<{ data: Payment[]; total: number }>(
    'payment',
    [businesses.name],
    {
      page,
      pageSize: PAGE_SIZE,
    },
  );
  const pageCount = Math.ceil((body?.total ?? 0) / PAGE_SIZE);
  return { payments: body?.data, page, pageCount, setPage, error, reload: retry };
}
