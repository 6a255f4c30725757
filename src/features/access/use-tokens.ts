import { useCustom, useCustomMutation } from '@refinedev/core';
import { useTranslation } from 'react-i18next';
import type { ApiToken } from '@/domain/api-tokens';
import type { ApiError } from '@/client/api-error';
import { useBusinessUrl } from '@/hooks/business-context';
import { useIdempotencyKey } from '@/hooks/use-idempotency-key';
import { useLiveRefetch } from '@/hooks/use-live-refetch';
import { businesses } from '@/resources/businesses';

export type NewToken = ApiToken & { token: string };

interface TokenList {
  tokens: ApiToken[] | undefined;
  error: ApiError | null;
  reload: () => void;
}

export function useTokens(): TokenList {
  const { query } = useCustom<ApiToken[], ApiError>({
    url: useBusinessUrl()('api-token'),
    method: 'get',
    errorNotification: false,
  });
  const reload = (): void => void query.refetch();
  useLiveRefetch([businesses.name], reload);
  return { tokens: query.data?.data, error: query.error, reload };
}

interface TokenWrites {
  create: (values: Pick<ApiToken, 'name' | 'access'>, onCreated: (token: NewToken) => void) => void;
  revoke: (id: string, onRevoked: () => void) => void;
  isBusy: boolean;
  error: ApiError | null;
  dismissError: () => void;
}

export function useTokenWrites(): TokenWrites {
  const { t } = useTranslation();
  const url = useBusinessUrl()('api-token');
  const key = useIdempotencyKey();
  // The answer holds the secret, so the cache must not keep it.
  const { mutate, mutation } = useCustomMutation<NewToken, ApiError>({ mutationOptions: { gcTime: 0 } });
  return {
    create: (values, onCreated) =>
      mutate(
        { url, method: 'post', values, config: { headers: key.headers }, errorNotification: false },
        { onSuccess: ({ data }) => onCreated(data), onSettled: (_answer, error) => key.settle(error) },
      ),
    revoke: (id, onSuccess) =>
      mutate(
        {
          url: `${url}/${id}`,
          method: 'delete',
          values: {},
          successNotification: { type: 'success', message: t('access.revoke.done') },
          errorNotification: false,
        },
        { onSuccess },
      ),
    isBusy: mutation.isPending,
    error: mutation.error,
    dismissError: mutation.reset,
  };
}
