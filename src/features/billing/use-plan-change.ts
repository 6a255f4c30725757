import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Preview } from '@/domain/billing/contracts';
import type { Choice } from '@/domain/billing/prices';
import type { ApiError } from '@/client/api-error';
import { notify } from '@/client/toasts';
import { useApiMutation, useApiQuery } from '@/hooks/use-api';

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
  const quote = useApiQuery(
    'GET ./subscription/preview',
    { query: { plan, period } },
    { gcTime: 0, refetchOnMount: 'always' },
  );
  const { send, reset, ...change } = useApiMutation('PUT ./subscription');
  // A double click's second half can come before the button is drawn as busy, and would open a second order.
  const isSent = useRef(false);
  const preview = quote.data;
  const isBusy = quote.state.isFetching || change.isBusy || change.isDone;

  // The back button can bring the page back from the provider's form just as it was left: busy.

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
    if (!preview) return quote.retry();
    isSent.current = true;
    send(
      { body: { plan, period, expectedAmount: preview.amount } },
      ({ paymentUrl, appPaymentUrl }) => {
        const form = (method === 'app' && appPaymentUrl) || paymentUrl;
        if (form) return window.location.assign(form);
        notify('success', t('billing.change.done'));
        onChanged();
      },
      ({ problem }) => {
        isSent.current = false;
        if (problem.code === 'priceChanged') quote.retry();
      },
    );
  }

  return { preview, confirm, isBusy, error: change.error ?? quote.error };
}
