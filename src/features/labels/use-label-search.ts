import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router';
import { useDebounced } from '@/crud/use-debounced';
import { LABEL_STATES, type LabelState } from '@/domain/labels';
import { LIMITS } from '@/domain/limits';
import type { QueryOf } from '@/hooks/use-api';
import { useLabels, type LabelList } from './use-labels';

export const PAGE_SIZE = 10;

export interface LabelSearch {
  list: LabelList;
  filter: { q: string; state: LabelState | undefined };
  /** The filter as the server takes it. */
  query: QueryOf<'GET ./label'>;
  typed: string;
  page: number;
  type: (text: string) => void;
  change: (name: 'state' | 'page', value: string) => void;
}

/** The URL holds the search, so that it is still there after a visit to a vehicle. */
export function useLabelSearch(): LabelSearch {
  const [parameters, setParameters] = useSearchParams();
  const [typed, setTyped] = useState(parameters.get('q') ?? '');
  const q = useDebounced(typed.trim().slice(0, LIMITS.nameLength));
  const filter = { q, state: LABEL_STATES.find((state) => state === parameters.get('state')) };
  const page = Number(/^[1-9]\d{0,5}$/.exec(parameters.get('page') ?? '') ?? 1);
  const query = { q, state: filter.state && [filter.state] };
  const list = useLabels({ ...query, page, pageSize: PAGE_SIZE });
  const lastPage = list.answer ? Math.max(1, Math.ceil(list.answer.total / PAGE_SIZE)) : page;

  function change(name: string, value: string): void {
    const next = new URLSearchParams(parameters);
    next.delete('page');
    if (value) next.set(name, value);
    else next.delete(name);
    setParameters(next, { replace: true });
  }

  useEffect(() => {
    if (q !== (parameters.get('q') ?? '')) change('q', q);
    else if (page > lastPage) change('page', String(lastPage));
  });

  return { list, filter, query, typed, page: Math.min(page, lastPage), type: setTyped, change };
}
