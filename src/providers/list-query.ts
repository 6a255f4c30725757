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
  for (const filter of filters) {
    const suffix = SUFFIXES[filter.operator];
    if (suffix === undefined || !('field' in filter)) {
      throw new Error(`The API has no "${filter.operator}" filter. Use eq, in, gte or lte.`);
    }
    add(filter.field + suffix, filter.value);
  }
  for (const [name, value] of Object.entries(query)) add(name, value);
  return parameters;
}
