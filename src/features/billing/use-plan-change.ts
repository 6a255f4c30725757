import { useCustom, useCustomMutation } from '@refinedev/core';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Preview } from '@/domain/billing/contracts';
import type { Choice } from '@/domain/billing/prices';
import type { ApiError } from '@/client/api-error';
import { useBusinessUrl } from '@/hooks/business-context';
import { notify } from '@/client/toasts';

interface PlanChange {
  preview: Preview | undefined;
  /** Makes the change that the preview shows, or asks again for a preview that failed. */
  confirm: () => void;
  isBusy: boolean;
  error: ApiError | null;
}

export const PAYMENT_METHODS = ['card', 'app'] as const;

export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

export function usePlanChange(
  { plan, period }: Choice,
  method: PaymentMethod,
  onChanged: () => void,
): PlanChange {
  const { t } = useTranslation();
  const urlOf = useBusinessUrl();
  const { query } = useCustom<Preview, ApiError>({
    url: urlOf('subscription/preview'),
    method: 'get',
    config: { query: { plan, period } },
    errorNotification: false,
    queryOptions: { gcTime: 0, refetchOnMount: 'always', refetchOnWindowFocus: false },
  });
  const { mutate, mutation } = useCustomMutation<{ paymentUrl?: string; appPaymentUrl?: string }, ApiError>();
  // A double click's second half can come before the button is drawn as busy, and would open a second order.
  const isSent = useRef(false);
  const preview = query.data?.data;
  const isBusy = query.isFetching || mutation.isPending || mutation.isSuccess;

  // The back button can bring the page back from the provider's form just as it was left: busy.
  const { reset } = mutation;
  useEffect(() => {
    function restore(): void {
      isSent.current = false;
      reset();
    }
    window.addEventListener('pageshow', restore);
    return () => window.removeEventListener('pageshow', restore);
  }, [reset]);

  function confirm(): void {
    if (isSent.current) return;
    if (!preview) return void query.refetch();
    isSent.current = true;
    const values = { plan, period, expectedAmount: preview.amount };
    mutate(
      { url: urlOf('subscription'), method: 'put', values, errorNotification: false },
      {
        onSuccess({ data }) {
          const form = (method === 'app' && data.appPaymentUrl) || data.paymentUrl;
          if (form) return window.location.assign(form);
          notify('success', t('billing.change.done'));
          onChanged();
        },
        onError({ problem }) {
          isSent.current = false;
          if (problem.code === 'priceChanged') void query.refetch();
        },
      },
    );
  }

  return { preview, confirm, isBusy, error: mutation.error ?? query.error };
}
