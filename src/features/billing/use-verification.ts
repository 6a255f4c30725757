import { useCustom } from '@refinedev/core';
import { useEffect, useEffectEvent } from 'react';
import type { Payment } from '@/domain/billing/contracts';
import type { ApiError } from '@/client/api-error';
import { useBusinessUrl } from '@/hooks/business-context';

const ASK_AGAIN_AFTER = 4000;

export interface ProviderIds {
  id: string;
  clientTransactionId: string;
}

interface Verification {
  payment: Payment | undefined;
  /** The answer, when it is a final no. */
  refusal: ApiError | undefined;
  /** It has been asked, and is not known yet. */
  isDelayed: boolean;
}

function isFinal(error: ApiError): boolean {
  return error.refused && error.problem.code !== 'paymentPending';
}

/** Verifies a payment until its outcome is known. The call can be repeated safely, so it is a query. */
export function useVerification(ids: ProviderIds, onAnswer: () => void): Verification {
  const { query } = useCustom<{ payment: Payment }, ApiError>({
    url: useBusinessUrl()('payphone/verify-payment'),
    method: 'post',
    config: { payload: ids },
    errorNotification: false,
    queryOptions: {
      retry: false,
      gcTime: 0,
      refetchOnMount: 'always',
      refetchOnWindowFocus: false,
      refetchInterval: ({ state }) => (state.error && !isFinal(state.error) ? ASK_AGAIN_AFTER : false),
    },
  });
  const { data, error, errorUpdateCount } = query;
  const announce = useEffectEvent(onAnswer);
  useEffect(() => {
    if (data ?? error) announce();
  }, [data, error]);
  return {
    payment: data?.data.payment,
    refusal: error && isFinal(error) ? error : undefined,
    isDelayed: errorUpdateCount > 0,
  };
}
