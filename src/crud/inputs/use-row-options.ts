import type { CrudFilter, HttpError } from '@refinedev/core';
import { useAutocomplete } from '@refinedev/mui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useDebounced } from '@/crud/use-debounced';
import type { ReferenceOptions } from '@/schema/field-types';
import type { BasicRow } from '@/schema/row';

const PAGE_SIZE = 50;
/** More than this are slow to draw, and are found by typing. */
const MOST_OFFERED = 300;

export interface RowSource {
  /** The name of the resource to pick from. */
  target: string;
  filter?: ReferenceOptions['filter'];
  pageSize?: number;
  ids: string[];
  /** Labels that are known already. The others are looked up. */
  labels?: Readonly<Record<string, string>>;
}

interface RowOptions {
  chosen: BasicRow[];
  offered: BasicRow[];
  /** How many match, which may be more than are offered. */
  total: number;
  isSearching: boolean;
  error: HttpError | null;
  /** Keeps the labels of picked rows, which the next search may not hold. */
  remember: (rows: BasicRow[]) => void;
}

function labelsOf(rows: BasicRow[]): Record<string, string> {
  return Object.fromEntries(rows.map(({ id, label }) => [id, label]));
}

/** Searches a resource on the server while a picker is open, and names the rows that it holds. */
export function useRowOptions(
  { target, filter, pageSize = PAGE_SIZE, ids, labels }: RowSource,
  search: string,
  isOpen: boolean,
): RowOptions {
  const { t } = useTranslation();
  const [picked, setPicked] = useState<Record<string, string>>({});
  const q = useDebounced(search.trim());
  const known = { ...picked, ...labels };
  const unnamed = ids.filter((id) => !(id in known));
  const { query: found, defaultValueQuery: named } = useAutocomplete<BasicRow>({
    resource: target,
    meta: { query: { justBasicInfo: true } },
    errorNotification: false,
    pagination: { currentPage: 1, pageSize },
    filters: Object.entries({ ...filter, q }).map(([field, value]): CrudFilter => ({
      field,
      operator: 'eq',
      value,
    })),
    queryOptions: { enabled: isOpen },
    defaultValue: unnamed,
    defaultValueQueryOptions: { enabled: unnamed.length > 0 },
  });
  const names = { ...labelsOf(named.result.data), ...known };
  const missing = named.query.isPending ? '…' : t('crud.picker.unavailable');
  // Enter takes the first offer, so those of an earlier search must not stay up.
  const isSearching = isOpen && (q !== search.trim() || found.isPending || found.isPlaceholderData);

  return {
    chosen: ids.map((id) => ({ id, label: names[id] ?? missing })),
    offered: isSearching ? [] : (found.data?.data.slice(0, MOST_OFFERED) ?? []),
    total: found.data?.total ?? 0,
    isSearching,
    error: found.error,
    remember: (rows) => setPicked({ ...picked, ...labelsOf(rows.filter(({ label }) => label !== missing)) }),
  };
}
