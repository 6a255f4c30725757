import type { View } from '@/resources/registry';
import { defaultQuery, VIEW, type ListQuery } from './list-query';
import type { ListQueryState } from './use-list-query';

/** What a view holds of a page's URL. Its columns are not in the URL. */
export type ViewSettings = Pick<View, 'filters' | 'sort' | 'groupBy' | 'measure'>;

/** A view names the period as the API does, and a page's URL more briefly. */
const IN_URL = new Map([
  ['startDate', 'from'],
  ['endDate', 'to'],
]);

function filtersOf({ filters, q, from, to, archived }: ListQuery): View['filters'] {
  const singles = Object.entries({ q, startDate: from, endDate: to, archived }).filter(([, value]) => value);
  return { ...filters, ...Object.fromEntries(singles) };
}

/** What the page shows now. A filter that it could not apply is left out. */
export function settingsOf({ resource, query, parameters }: ListQueryState): ViewSettings {
  return {
    filters: filtersOf(query),
    sort: query.sort === defaultQuery(resource).sort ? null : query.sort,
    groupBy: parameters.getAll('groupBy').filter(Boolean),
    measure: parameters.get('measure') || null,
  };
}

/** The URL's parameters that show a view. They spell out all of it, so the link also works for someone who cannot read the view. */
export function parametersOf({ resource }: ListQueryState, id: string, view: ViewSettings): URLSearchParams {
  const filters = Object.entries(view.filters).flatMap(([name, values]) =>
    [values].flat().map((value) => [IN_URL.get(name) ?? name, String(value)]),
  );
  return new URLSearchParams([
    [VIEW, id],
    ...view.groupBy.map((key) => ['groupBy', key]),
    ...(view.measure ? [['measure', view.measure]] : []),
    ...filters,
    ['sort', view.sort ?? defaultQuery(resource).sort],
  ]);
}

/** Whether the page's filters, sort or groups are no longer those of the view. */
export function hasLeft(list: ListQueryState, view: ViewSettings): boolean {
  const unapplied = list.query.unapplied.map(({ name, value }) => [name, value]);
  const now = [...parametersOf(list, '', settingsOf(list)), ...unapplied];
  const saved = [...parametersOf(list, '', view)];
  const spelled = (pairs: string[][]): string => {
    const isDefault = ([name, value]: string[]): boolean =>
      name === 'sort' && value === defaultQuery(list.resource).sort;
    return JSON.stringify([...new Set(pairs.filter((pair) => !isDefault(pair)).map(String))].sort());
  };
  return spelled(now) !== spelled(saved) || settingsOf(list).groupBy.join() !== view.groupBy.join();
}
