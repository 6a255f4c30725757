import { useCustom } from '@refinedev/core';
import type { Pricing } from '@/domain/billing/contracts';
import type { ApiError } from '@/client/api-error';
import { useBusinessUrl } from '@/hooks/business-context';
import { useLiveRefetch } from '@/hooks/use-live-refetch';
import { resources } from '@/resources/registry';

const WATCHED = resources.filter(({ root, planLimit }) => root ?? planLimit).map(({ name }) => name);

export interface PricingQuery {
  pricing: Pricing | undefined;
  error: ApiError | null;
  reload: () => void;
}

export function usePricing(): PricingQuery {
  const { query } = useCustom<Pricing, ApiError>({
    url: useBusinessUrl()('pricing'),
    method: 'get',
    errorNotification: false,
    queryOptions: { refetchOnMount: 'always' },
  });
  const reload = (): void => void query.refetch();
  useLiveRefetch(WATCHED, reload);
  return { pricing: query.data?.data, error: query.error, reload };
}
