import type { CrudFilter, CrudSort, Pagination } from '@refinedev/core';
import { LIMITS } from '@/domain/limits';

interface ListRequest {
  pagination?: Pagination;
  sorters?: CrudSort[];
  filters?: CrudFilter[];
  /** Parameters that go as they are. */
  query?: object;
}

const SUFFIXES: Partial<Record<CrudFilter['operator'], string>> = {
  eq: '',
  in: '',
  ne: '_ne',
  nin: '_ne',
  contains: '_contains',
  gte: '_gte',
  lte: '_lte',
};

/** A list's request in the API's terms. A filter with no value is left out. */
export function listQuery({ pagination, sorters, filters = [], query = {} }: ListRequest): URLSearchParams {
  const parameters = new URLSearchParams();
  function add(name: string, values: unknown): void {
    for (const value of [values].flat()) {
      if (value !== undefined && value !== null && value !== '') parameters.append(name, String(value));
    }
  }

  if (pagination && (pagination.mode ?? 'server') === 'server') {
    add('page', pagination.currentPage);
    add('pageSize', pagination.pageSize);
  } else if (pagination) {
    add('pageSize', LIMITS.pageSize);
  }
  const [sorter] = sorters ?? [];
  if (sorter) add('sort', sorter.order === 'desc' ? `-${sorter.field}` : sorter.field);
  function addFilter(filter: CrudFilter): void {
    const suffix = SUFFIXES[filter.operator];
    if (filter.operator === 'and') filter.value.forEach(addFilter);
    else if (filter.operator === 'null' || filter.operator === 'nnull')
      add(`${filter.field}_null`, filter.operator === 'null');
    else if (filter.operator === 'between') {
      const [least, most] = (filter.value ?? []) as unknown[];
      add(`${filter.field}_gte`, least);
      add(`${filter.field}_lte`, most);
    } else if (suffix !== undefined && 'field' in filter) add(filter.field + suffix, filter.value);
    else
      throw new Error(
        `The API has no "${filter.operator}" filter. Use and, null, nnull, between, ${Object.keys(SUFFIXES).join(', ')}.`,
      );
  }
  filters.forEach(addFilter);
  for (const [name, value] of Object.entries(query)) add(name, value);
  return parameters;
}
