import { useCustom, useCustomMutation } from '@refinedev/core';
import { useTranslation } from 'react-i18next';
import type { BillingPeriod, LimitedEntity, Plan, PlanName } from '@/domain/plans';
import type { ApiError } from '@/providers/api-error';
import { useBusinessUrl } from '@/providers/business-context';
import { useLiveRefetch } from '@/providers/use-live-refetch';
import { resources } from '@/resources/registry';

export interface PlanChoice {
  plan: PlanName;
  period: BillingPeriod;
}

export interface PlanOffer extends Plan {
  id: PlanName;
  /** In US dollars, whatever the business's currency. */
  prices: Record<BillingPeriod, number>;
}

export interface Pricing {
  /** Whether this server has a payment provider. */
  charging: boolean;
  plans: PlanOffer[];
  subscription: PlanChoice & { state: 'active' | 'inactive'; nextBillingDate: string | null };
  usage: Record<LimitedEntity, number>;
}

const WATCHED = resources.filter(({ root, planLimit }) => root ?? planLimit).map(({ name }) => name);

export function usePricing(): { pricing: Pricing | undefined; error: ApiError | null; reload: () => void } {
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

interface PlanChange {
  change: (choice: PlanChoice) => void;
  isBusy: boolean;
  error: ApiError | null;
}

export function usePlanChange(onChanged: () => void): PlanChange {
  const { t } = useTranslation();
  const url = useBusinessUrl()('subscription');
  const { mutate, mutation } = useCustomMutation<Pick<Pricing, 'subscription'>, ApiError>();
  const successNotification = { type: 'success', message: t('billing.change.done') } as const;
  return {
    change: (values) =>
      mutate(
        { url, method: 'put', values, successNotification, errorNotification: false },
        { onSuccess: onChanged },
      ),
    isBusy: mutation.isPending,
    error: mutation.error,
  };
}
