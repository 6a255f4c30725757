import { useState } from 'react';
import { useLocation, useSearchParams } from 'react-router';

const OWN_CHANGE = 'list-change';

/**
 * The URL's parameters. The router applies a change a little later, so until then this returns the change itself:
 * otherwise a second quick change would start from the old parameters, and undo the first.
 */
export function useParameters(): [URLSearchParams, (next: URLSearchParams) => void] {
  const location = useLocation();
  const [parameters, setParameters] = useSearchParams();
  const [pending, setPending] = useState<{ key: string; next: URLSearchParams }>();

  if (pending && pending.key !== location.key) {
    const isEarlierChange = location.state === OWN_CHANGE && String(parameters) !== String(pending.next);
    if (!isEarlierChange) setPending(undefined);
  }

  return [
    pending?.next ?? parameters,
    (next) => {
      setPending({ key: location.key, next });
      setParameters(next, { replace: true, state: OWN_CHANGE });
    },
  ];
}
