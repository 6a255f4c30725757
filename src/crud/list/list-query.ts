import type { CrudFilter, CrudSort } from '@refinedev/core';
import { readParameter } from '@/crud/form/form-values';
import { isCalendarDate } from '@/domain/calendar';
import { LIMITS } from '@/domain/limits';
import type { Role } from '@/domain/roles';
import { scopeFor } from '@/schema/access';
import { isFilterable, isSortable } from '@/schema/field-kinds';
import { readableFields } from '@/schema/fields';
import type { Resource } from '@/schema/resource';

const DEFAULT_PAGE_SIZE = 25;
/** The grid takes no more than 100 rows a page. */
export const PAGE_SIZES = [10, DEFAULT_PAGE_SIZE, 50, 100];
const LAST_PAGE = 1_000_000;

/** What a list shows. In a URL: `?q=hino&fleetId=…&from=2026-01-01&to=2026-01-31&sort=-year&page=2&size=50`. */
export interface ListQuery {
  q: string;
  /** The values, any of which each field may have. */
  filters: Record<string, string[]>;
  from: string;
  to: string;
  archived: boolean;
  sort: string;
  page: number;
  size: number;
}

export const NO_FILTERS = { q: '', filters: {}, from: '', to: '' } satisfies Partial<ListQuery>;

export function defaultQuery(resource: Resource): ListQuery {
  const sort = resource.list.sort ?? resource.title[0];
  return { ...NO_FILTERS, archived: false, sort, page: 1, size: DEFAULT_PAGE_SIZE };
}

/** A URL can hold anything, so what the server would refuse is dropped here. */
export function readListQuery(resource: Resource, role: Role, parameters: URLSearchParams): ListQuery {
  const defaults = defaultQuery(resource);
  const fields = readableFields(resource, role);
  const text = (name: string): string => parameters.get(name) ?? '';
  const date = (name: string): string =>
    resource.list.period && isCalendarDate(text(name)) ? text(name) : '';
  const filters = fields
    .filter(([name, field]) => parameters.has(name) && isFilterable(field))
    .map(([name, field]): [string, string[]] => {
      const values = parameters.getAll(name).filter((value) => readParameter(field, value) !== undefined);
      return [name, [...new Set(values)]];
    });
  const added = (resource.list.parameters ?? [])
    .filter(text)
    .map((name): [string, string[]] => [name, [text(name).slice(0, LIMITS.nameLength)]]);
  const canSort = fields.some(
    ([name, field]) => name === text('sort').replace(/^-/, '') && isSortable(field),
  );
  const page = Number(text('page'));
  const size = Number(text('size'));

  return {
    q: text('q').slice(0, LIMITS.nameLength),
    filters: Object.fromEntries([...filters, ...added].filter(([, values]) => values.length > 0)),
    from: date('from'),
    to: date('to'),
    archived: text('archived') === 'true' && scopeFor(resource, role, 'delete') !== undefined,
    sort: canSort ? text('sort') : defaults.sort,
    page: Number.isInteger(page) && page > 0 ? Math.min(page, LAST_PAGE) : 1,
    size: size > 0 ? (PAGE_SIZES.findLast((offered) => offered <= size) ?? defaults.size) : defaults.size,
  };
}

/** Leaves out what is the default, and keeps the parameters that are not the list's. */
export function writeListQuery(
  resource: Resource,
  query: ListQuery,
  current: URLSearchParams,
): URLSearchParams {
  const { filters, ...settings } = query;
  const defaults = new Map(Object.entries(defaultQuery(resource)));
  const others = [...current].filter(
    ([name]) =>
      !defaults.has(name) &&
      !Object.hasOwn(resource.fields, name) &&
      !resource.list.parameters?.includes(name),
  );
  return new URLSearchParams([
    ...others,
    ...Object.entries(filters).flatMap(([name, values]) => values.map((value) => [name, value])),
    ...Object.entries(settings)
      .filter(([name, value]) => value !== defaults.get(name))
      .map(([name, value]) => [name, String(value)]),
  ]);
}

export function countFilters({ filters, from, to }: ListQuery): number {
  return Object.keys(filters).length + (from || to ? 1 : 0);
}

export function isBackwards({ from, to }: Pick<ListQuery, 'from' | 'to'>): boolean {
  return from !== '' && to !== '' && from > to;
}

export function toCrudFilters({ q, filters, from, to, archived }: ListQuery): CrudFilter[] {
  const singles = Object.entries({ q: q.trim(), startDate: from, endDate: to, archived });
  return [
    ...Object.entries(filters).map(([field, value]): CrudFilter => ({ field, operator: 'in', value })),
    ...singles
      .filter(([, value]) => value)
      .map(([field, value]): CrudFilter => ({ field, operator: 'eq', value })),
  ];
}

export function toCrudSort(sort: string): CrudSort {
  return { field: sort.replace(/^-/, ''), order: sort.startsWith('-') ? 'desc' : 'asc' };
}
