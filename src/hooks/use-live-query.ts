import { useCustom } from '@refinedev/core';
import type { ApiError } from '@/client/api-error';
import { useBusinessUrl } from './business-context';
import { useLiveRefetch } from './use-live-refetch';

export interface LiveQuery<Body> {
  /** The whole answer. While `isStale`, it is that of the parameters before. */
  body: Body | undefined;
  isStale: boolean;
  error: ApiError | null;
  retry: () => void;
}

/** Reads a route of the business, and again whenever one of the resources changes. */
export function useLiveQuery<Body>(
  path: string,
  resources: readonly string[],
  query: object = {},
): LiveQuery<Body> {
  const { query: request } = useCustom<never, ApiError>({
    url: useBusinessUrl()(path),
    method: 'get',
    config: { query },
    errorNotification: false,
    queryOptions: { placeholderData: (previous) => previous },
  });
  useLiveRefetch(resources, request.refetch);
  return {
    body: request.data as Body | undefined,
    isStale: request.isPlaceholderData,
    error: request.error,
    retry: () => void request.refetch(),
  };
}
