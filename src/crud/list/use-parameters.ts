import { useState } from 'react';
import { useLocation, useSearchParams } from 'react-router';

/**
 * The URL's parameters. The router takes its time over a change, so the last one made stands in until it arrives:
 * otherwise a second quick change would start from the old parameters, and undo the first.
 */
export function useParameters(): [URLSearchParams, (next: URLSearchParams) => void] {
  const { key } = useLocation();
  const [parameters, setParameters] = useSearchParams();
  const [pending, setPending] = useState<{ key: string; next: URLSearchParams }>();

  return [
    pending?.key === key ? pending.next : parameters,
    (next) => {
      setPending({ key, next });
      setParameters(next, { replace: true });
    },
  ];
}
