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
  /** Offers archived rows too, after the others and marked: their history can still be looked at. */
  withArchived?: boolean;
  /** The id of a row that is never offered. */
  except?: string;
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

interface Search {
  q: string;
  isOpen: boolean;
  /** The ids whose labels are wanted, whatever the search. */
  ids: string[];
}

interface Found {
  rows: BasicRow[];
  named: BasicRow[];
  total: number;
  isSearching: boolean;
  isNaming: boolean;
  error: HttpError | null;
}

function useFound(
  { target, filter, pageSize = PAGE_SIZE }: RowSource,
  { q, isOpen, ids }: Search,
  archived?: true,
): Found {
  const { t } = useTranslation();
  const { query, defaultValueQuery: named } = useAutocomplete<BasicRow>({
    resource: target,
    meta: { query: { justBasicInfo: true, archived } },
    errorNotification: false,
    pagination: { currentPage: 1, pageSize },
    filters: Object.entries({ ...filter, q }).map(([field, value]): CrudFilter => ({
      field,
      operator: 'eq',
      value,
    })),
    queryOptions: { enabled: isOpen },
    defaultValue: ids,
    defaultValueQueryOptions: { enabled: ids.length > 0 },
  });
  const mark = (row: BasicRow): BasicRow =>
    archived ? { ...row, label: t('crud.picker.archived', { name: row.label }) } : row;
  return {
    rows: isOpen ? (query.data?.data.map(mark) ?? []) : [],
    named: named.result.data.map(mark),
    total: isOpen ? (query.data?.total ?? 0) : 0,
    isSearching: isOpen && (query.isPending || query.isPlaceholderData),
    isNaming: ids.length > 0 && named.query.isPending,
    error: query.error,
  };
}

/** Searches a resource on the server while a picker is open, and names the rows that it holds. */
export function useRowOptions(source: RowSource, search: string, isOpen: boolean): RowOptions {
  const { ids, labels, withArchived = false } = source;
  const { t } = useTranslation();
  const [picked, setPicked] = useState<Record<string, string>>({});
  const q = useDebounced(search.trim());
  const known = { ...labels, ...picked };
  const current = useFound(source, { q, isOpen, ids: ids.filter((id) => !(id in known)) });
  // A label that came with a list's rows does not say whether it is archived.
  const unmarked = withArchived ? ids.filter((id) => !(id in picked)) : [];
  const archived = useFound(source, { q, isOpen: isOpen && withArchived, ids: unmarked }, true);
  const names = { ...labelsOf(current.named), ...known, ...labelsOf(archived.named) };
  const missing = current.isNaming || archived.isNaming ? '…' : t('crud.picker.unavailable');
  // Enter picks the first option, so the options of an earlier search must not stay on screen.
  const isSearching = (isOpen && q !== search.trim()) || current.isSearching || archived.isSearching;
  const found = [...current.rows, ...archived.rows];
  const offered = found.filter(({ id }) => id !== source.except);

  return {
    chosen: ids.map((id) => ({ id, label: names[id] ?? missing })),
    offered: isSearching ? [] : offered.slice(0, MOST_OFFERED),
    total: current.total + archived.total - (found.length - offered.length),
    isSearching,
    error: current.error ?? archived.error,
    remember: (rows) => setPicked({ ...picked, ...labelsOf(rows.filter(({ label }) => label !== missing)) }),
  };
}
