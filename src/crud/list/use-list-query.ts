import type { CrudFilter } from '@refinedev/core';
import { useMemo } from 'react';
import { useBusiness, useViewer } from '@/hooks/business-context';
import type { Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';
import {
  isBackwards,
  readListQuery,
  toCrudFilters,
  VIEW,
  writeListQuery,
  type ListQuery,
} from './list-query';
import { useToday } from './periods';
import { useParameters } from './use-parameters';

export interface ListQueryState {
  resource: Resource;
  query: ListQuery;
  /** The search, filters and period, as the data provider takes them. */
  filters: CrudFilter[];
  /** Goes back to the first page, unless the changes name a page. */
  change: (changes: Partial<ListQuery>) => void;
  parameters: URLSearchParams;
  setParameters: (next: URLSearchParams) => void;
  /** The URL names a view that `ViewsMenu` has yet to open, so the filters are not those to ask with. */
  isOpening: boolean;
  /** Rows on screen, whose labels name the values of a filter without a request. */
  rows?: AnyRow[];
}

/** The filters that a page's URL holds. `own` names the page's other parameters, which are left as they are. */
export function useListQuery(
  resource: Resource,
  { own = [] }: { own?: readonly string[] } = {},
): ListQueryState {
  const [viewer, business, today] = [useViewer(), useBusiness(), useToday()];
  const [parameters, setParameters] = useParameters();
  const ownNames = own.join();
  const query = useMemo(
    () => readListQuery(resource, { viewer, business, own: ownNames.split(',') }, parameters),
    [resource, viewer, business, ownNames, parameters],
  );
  return {
    resource,
    query,
    filters: toCrudFilters(isBackwards(query, today) ? { ...query, from: '', to: '' } : query),
    change: (changes) =>
      setParameters(writeListQuery(resource, { ...query, page: 1, ...changes }, parameters, own)),
    parameters,
    setParameters,
    isOpening: parameters.has(VIEW) && !parameters.has('sort'),
  };
}
