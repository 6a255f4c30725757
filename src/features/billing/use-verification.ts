import { useEffect, useEffectEvent } from 'react';
import type { Payment } from '@/domain/billing/contracts';
import type { ApiError } from '@/client/api-error';
import { useApiQuery, type BodyOf } from '@/hooks/use-api';

const ASK_AGAIN_AFTER = 4000;

export type ProviderIds = BodyOf<'POST ./payphone/verify-payment'>;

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
  const verification = useApiQuery(
    'POST ./payphone/verify-payment',
    { body: ids },
    {
      retry: false,
      gcTime: 0,
      refetchOnMount: 'always',
      refetchOnWindowFocus: false,
      refetchInterval: ({ state }) => (state.error && !isFinal(state.error) ? ASK_AGAIN_AFTER : false),
    },
  );
  const { data, error } = verification;
  const announce = useEffectEvent(onAnswer);
  useEffect(() => {
    if (data ?? error) announce();
  }, [data, error]);
  return {
    payment: data?.payment,
    refusal: error && isFinal(error) ? error : undefined,
    isDelayed: verification.state.errorUpdateCount > 0,
  };
}
