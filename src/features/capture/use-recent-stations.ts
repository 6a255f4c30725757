import { useEffect, useMemo } from 'react';
import { readStored, writeStored } from '@/client/local-storage';
import { useAccount, useBusiness } from '@/hooks/business-context';
import { useApiQuery } from '@/hooks/use-api';

/** The names to offer, the latest first: the server's, or until it answers, those that it last gave this device. */
export function useRecentStations(): string[] {
  const key = `recentStations:${useAccount().id}:${useBusiness().id}`;
  const { data } = useApiQuery('GET ./station/recent', {});
  const fresh = useMemo(() => (Array.isArray(data) ? data.map(({ label }) => label) : undefined), [data]);

  useEffect(() => {
    if (fresh) writeStored(key, JSON.stringify(fresh));
  }, [fresh, key]);

  return useMemo(() => {
    const names = fresh ?? readStored(key);
    return Array.isArray(names) ? names.map(String) : [];
  }, [fresh, key]);
}
