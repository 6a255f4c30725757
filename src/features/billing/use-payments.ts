import { useState } from 'react';
import { useApiQuery, type ApiQuery } from '@/hooks/use-api';
import { businesses } from '@/resources/businesses';

const PAGE_SIZE = 10;

export interface Payments extends ApiQuery<'GET ./payment'> {
  page: number;
  pageCount: number;
  setPage: (page: number) => void;
}

export function usePayments(): Payments {
  const [page, setPage] = useState(1);
  const list = useApiQuery(
    'GET ./payment',
    { query: { page, pageSize: PAGE_SIZE } },
    { live: [businesses.name] },
  );
  return { ...list, page, pageCount: Math.ceil((list.answer?.total ?? 0) / PAGE_SIZE), setPage };
}
