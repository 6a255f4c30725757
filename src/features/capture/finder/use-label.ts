import { useCustom } from '@refinedev/core';
import type { ApiError } from '@/client/api-error';

export interface LabelTarget {
  businessId: string;
  /** `null` on a blank label. */
  vehicleId: string | null;
}

interface Label {
  target?: LabelTarget;
  /** The key of what to tell the user when there is no target. */
  failure?: `capture.label.${'revoked' | 'archived' | 'foreign' | 'offline'}`;
}

/** Asks the server about a label that this device does not know. */
export function useLabel(token: string): Label {
  const { query } = useCustom<LabelTarget, ApiError>({
    url: `/label/${encodeURIComponent(token)}`,
    method: 'get',
    errorNotification: false,
    queryOptions: { gcTime: 0, retry: false },
  });
  const { error } = query;
  if (!error) return { target: query.isPlaceholderData ? undefined : query.data?.data };
  if (error.problem.code === 'labelRevoked') return { failure: 'capture.label.revoked' };
  if (error.problem.params?.state === 'archived') return { failure: 'capture.label.archived' };
  return { failure: error.refused ? 'capture.label.foreign' : 'capture.label.offline' };
}
