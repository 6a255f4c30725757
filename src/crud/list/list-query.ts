import type { CrudFilter, CrudSort } from '@refinedev/core';
import { resolveDay } from '@/domain/calendar';
import { LIMITS } from '@/domain/limits';
import type { Viewer } from '@/domain/roles';
import { scopeFor } from '@/schema/access';
import type { Customiser } from '@/schema/custom-fields';
import { dayValidator, isOrderable, operatorsOf, splitFilter, takesSeveral } from '@/schema/filters';
import type { Resource } from '@/schema/resource';
import { listPaths, type ListPath } from './list-paths';

const DEFAULT_PAGE_SIZE = 25;
/** The grid takes no more than 100 rows a page. */
export const PAGE_SIZES = [10, DEFAULT_PAGE_SIZE, 50, 100];
const LAST_PAGE = 1_000_000;

/** The parameter that names the open view. */
export const VIEW = 'view';
/** Parameters of a list's page that pick no rows: the view, a link's business, and the side panel's row and tab. */
const OF_THE_PAGE = [VIEW, 'business', 'row', 'tab'];
const PERIOD_ENDS = { from: 'from', to: 'to', startDate: 'from', endDate: 'to' } as const;

/** A parameter of the URL that cannot be applied. It stays there, and the page names it, until someone removes it. */
export interface Unapplied {
  name: string;
  value: string;
  reason: 'unknown' | 'forbidden' | 'invalid';
}

/** What a list shows. In a URL: `?q=hino&year_gte=2020&from=today-29d&to=today&sort=-year&page=2&size=50`. */
export interface ListQuery {
  q: string;
  /** By the API's parameter, such as `fleetId` or `year_gte`. */
  filters: Record<string, string[]>;
  /** Each a date, a relative day, or empty. */
  from: string;
  to: string;
  archived: boolean;
  sort: string;
  page: number;
  size: number;
  unapplied: Unapplied[];
}

export const NO_FILTERS = {
  q: '',
  filters: {},
  from: '',
  to: '',
  unapplied: [],
} satisfies Partial<ListQuery>;

export function defaultQuery(resource: Resource): ListQuery {
  const sort = resource.list.sort ?? resource.title[0];
  return { ...NO_FILTERS, archived: false, sort, page: 1, size: DEFAULT_PAGE_SIZE };
}

export interface ListContext {
  viewer: Viewer;
  business?: Customiser;
  /** Further parameters that belong to the page, and not to its list. */
  own?: readonly string[];
}

type Fault = Unapplied['reason'] | undefined;

function pathFault(path: ListPath | undefined, fits: (path: ListPath) => boolean): Fault {
  if (!path) return 'unknown';
  if (!path.isReadable) return 'forbidden';
  return fits(path) ? undefined : 'invalid';
}

/** What the server may take a parameter's text for. A number there always has a point for its decimals. */
function readingsOf(text: string): unknown[] {
  return [
    text,
    /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text,
    text === 'true' || (text === 'false' ? false : text),
  ];
}

/** Adds one parameter to a query, or says why the server would refuse it. */
function apply(
  query: ListQuery,
  [name, value]: [string, string],
  { resource, viewer, paths }: { resource: Resource; viewer: Viewer; paths: Map<string, ListPath> },
): Fault {
  if (name === 'q') {
    if (value.length > LIMITS.nameLength || value.includes('\0') || query.q) return 'invalid';
    query.q = value;
  } else if (Object.hasOwn(PERIOD_ENDS, name)) {
    const end = PERIOD_ENDS[name as keyof typeof PERIOD_ENDS];
    if (!resource.list.period) return 'unknown';
    if (query[end] || !dayValidator().safeParse(value).success) return 'invalid';
    query[end] = value;
  } else if (name === 'archived') {
    if (value !== 'true') return value === 'false' ? undefined : 'invalid';
    if (!scopeFor(resource, viewer.role, 'delete')) return 'forbidden';
    query.archived = true;
  } else if (name === 'sort') {
    const fault = pathFault(paths.get(toCrudSort(value).field), ({ field }) => isOrderable(field));
    if (fault) return fault;
    query.sort = value;
  } else {
    const earlier = Object.hasOwn(query.filters, name) ? (query.filters[name] ?? []) : [];
    if (earlier.includes(value)) return undefined;
    const [key, operator] = splitFilter(name);
    const fault = resource.list.parameters?.includes(name)
      ? (earlier.length > 0 || value.length > LIMITS.nameLength) && 'invalid'
      : pathFault(paths.get(key), ({ field }) => {
          const validator = operatorsOf(field).get(operator);
          const isAccepted = readingsOf(value).some((reading) => validator?.safeParse(reading).success);
          return isAccepted && (earlier.length === 0 || takesSeveral(operator));
        });
    if (fault) return fault;
    query.filters = { ...query.filters, [name]: [...earlier, value] };
  }
  return undefined;
}

/** A URL can hold anything. What the server would refuse is set apart in `unapplied`. */
export function readListQuery(
  resource: Resource,
  { viewer, business, own = [] }: ListContext,
  parameters: URLSearchParams,
): ListQuery {
  const query: ListQuery = { ...defaultQuery(resource), unapplied: [] };
  const context = { resource, viewer, paths: listPaths(resource, viewer, business) };
  const others = ['page', 'size', ...OF_THE_PAGE, ...own];
  for (const [name, value] of parameters) {
    const reason = value === '' || others.includes(name) ? undefined : apply(query, [name, value], context);
    if (reason) query.unapplied.push({ name, value, reason });
  }
  const [page, size] = [Number(parameters.get('page')), Number(parameters.get('size'))];
  return {
    ...query,
    page: Number.isInteger(page) && page > 0 ? Math.min(page, LAST_PAGE) : 1,
    size: size > 0 ? (PAGE_SIZES.findLast((offered) => offered <= size) ?? query.size) : query.size,
  };
}

/**
 * Leaves out what is the default, and keeps the page's own parameters. Beside a view the sort is always written,
 * because a URL that names a view and no sort asks for that view to be opened.
 */
export function writeListQuery(
  resource: Resource,
  query: ListQuery,
  current: URLSearchParams,
  own: readonly string[] = [],
): URLSearchParams {
  const { filters, unapplied, ...settings } = query;
  const defaults = new Map(Object.entries(defaultQuery(resource)));
  if (current.has(VIEW)) defaults.delete('sort');
  return new URLSearchParams([
    ...[...current].filter(([name]) => OF_THE_PAGE.includes(name) || own.includes(name)),
    ...Object.entries(filters).flatMap(([name, values]) => values.map((value) => [name, value])),
    ...Object.entries(settings)
      .filter(([name, value]) => value !== defaults.get(name))
      .map(([name, value]) => [name, String(value)]),
    // A sort that could not be applied gives way to one that has been chosen since.
    ...unapplied
      .filter(({ name }) => name !== 'sort' || query.sort === defaultQuery(resource).sort)
      .map(({ name, value }) => [name, value]),
  ]);
}

export function countFilters({ filters, from, to }: ListQuery): number {
  return new Set(Object.keys(filters).map((name) => splitFilter(name)[0])).size + (from || to ? 1 : 0);
}

/** Relative days need `today`. */
export function isBackwards({ from, to }: Pick<ListQuery, 'from' | 'to'>, today = ''): boolean {
  return from !== '' && to !== '' && resolveDay(from, today) > resolveDay(to, today);
}

const CRUD_OPERATORS = { eq: 'in', ne: 'nin', gte: 'gte', lte: 'lte', contains: 'contains' } as const;

function toCrudFilter([name, values]: [string, string[]]): CrudFilter {
  const [field, operator] = splitFilter(name);
  if (operator === 'null') return { field, operator: values[0] === 'true' ? 'null' : 'nnull', value: true };
  return { field, operator: CRUD_OPERATORS[operator], value: takesSeveral(operator) ? values : values[0] };
}

export function toCrudFilters({ q, filters, from, to, archived }: ListQuery): CrudFilter[] {
  const singles = Object.entries({ q: q.trim(), startDate: from, endDate: to, archived });
  return [
    ...Object.entries(filters).map(toCrudFilter),
    ...singles
      .filter(([, value]) => value)
      .map(([field, value]): CrudFilter => ({ field, operator: 'eq', value })),
  ];
}

export function toCrudSort(sort: string): CrudSort {
  return { field: sort.replace(/^-/, ''), order: sort.startsWith('-') ? 'desc' : 'asc' };
}
