import { useEffect } from 'react';
import { useLocation } from 'react-router';
import { useBusiness } from '@/hooks/business-context';
import { routeOf, type Resource } from '@/schema/resource';

/** By business and resource, until the page is loaded again. */
const lastLists = new Map<string, string>();

/** Makes this page, with its filters, the one that a row of the resource leads back to. */
export function useAsWayBack(resource: Resource): void {
  const key = `${useBusiness().id} ${resource.name}`;
  const { pathname, search } = useLocation();
  useEffect(() => {
    // On a phone, the row that is open beside the list would lead straight to its page again.
    const parameters = new URLSearchParams(search);
    parameters.delete('row');
    lastLists.set(key, parameters.size > 0 ? `${pathname}?${parameters}` : pathname);
  }, [key, pathname, search]);
}

export function useWayBack(resource: Resource): string {
  return lastLists.get(`${useBusiness().id} ${resource.name}`) ?? routeOf(resource);
}
