import { useApiQuery, type DataOf } from '@/hooks/use-api';

interface Label {
  /** A blank label has a business and no vehicle. */
  target?: DataOf<'GET /label/:token'>;
  /** The key of what to tell the user when there is no target. */
  failure?: `capture.label.${'revoked' | 'archived' | 'foreign' | 'offline'}`;
}

/** Asks the server about a label that this device does not know. */
export function useLabel(token: string): Label {
  const { data, isStale, error } = useApiQuery(
    'GET /label/:token',
    { params: { token } },
    { gcTime: 0, retry: false },
  );
  if (!error) return { target: isStale ? undefined : data };
  if (error.problem.code === 'labelRevoked') return { failure: 'capture.label.revoked' };
  if (error.problem.params?.state === 'archived') return { failure: 'capture.label.archived' };
  return { failure: error.refused ? 'capture.label.foreign' : 'capture.label.offline' };
}
