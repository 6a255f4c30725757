import { useState } from 'react';
import type { AnyRow } from '@/schema/row';
import type { ResourceListState } from './use-resource-list';

export interface Selection {
  rows: AnyRow[];
  select: (ids: string[]) => void;
}

/** Only rows on screen can be selected, so that nothing unseen is ever acted on. */
export function useSelection({ query, rows }: ResourceListState): Selection {
  const view = JSON.stringify(query);
  const [chosen, setChosen] = useState({ view, ids: [] as string[] });
  if (chosen.view !== view) setChosen({ view, ids: [] });
  return {
    rows: rows.filter(({ id }) => chosen.ids.includes(id)),
    select: (ids) => setChosen({ view, ids }),
  };
}
