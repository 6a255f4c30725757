import { useSubscription } from '@refinedev/core';
import { useEffect, useRef } from 'react';

/** Keeps a custom query, such as a dashboard's, current. The resources are read once, when it mounts. */
export function useLiveRefetch(resources: readonly string[], refetch: () => unknown): void {
  const latest = useRef(refetch);
  useEffect(() => {
    latest.current = refetch;
  });
  useSubscription({ channel: `resources/${resources.join(',')}`, onLiveEvent: () => void latest.current() });
}
