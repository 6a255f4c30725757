import { useMemo, useState } from 'react';
import * as z from 'zod';
import { useAdditions } from '@/crud/extensions/use-additions';
import { useViewer } from '@/hooks/business-context';
import type { Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';
import { useColumns, type Column } from './use-columns';

export const DENSITIES = ['compact', 'standard', 'comfortable'] as const;

// Only departures from the declaration are kept, so a column that it gains later still appears.
const choicesValidator = z.object({ density: z.enum(DENSITIES), columns: z.record(z.string(), z.boolean()) });

type Choices = z.infer<typeof choicesValidator>;

const NO_CHOICES: Choices = { density: 'standard', columns: {} };

export interface ListView {
  columns: Column[];
  shown: Column[];
  density: Choices['density'];
  showColumn: (name: string, isShown: boolean) => void;
  setDensity: (density: Choices['density']) => void;
  reset: () => void;
}

function recall(key: string): Choices {
  try {
    return choicesValidator.parse(JSON.parse(localStorage.getItem(key) ?? ''));
  } catch {
    return NO_CHOICES;
  }
}

/** Which columns a list shows and how densely, remembered for each user and resource. */
export function useListView(resource: Resource, rows: readonly AnyRow[]): ListView {
  const key = `list:${useViewer().userId}:${resource.name}`;
  const columns = useColumns(resource);
  const [choices, setChoices] = useState(() => recall(key));
  const shown = useMemo(
    () =>
      columns.filter(
        ({ name, isTitle, shownByDefault }) => isTitle || (choices.columns[name] ?? shownByDefault),
      ),
    [columns, choices.columns],
  );

  const idle = useAdditions(resource).occasional.flatMap(({ fields, when }) =>
    rows.some(when) ? [] : fields,
  );

  function choose(next: Choices): void {
    setChoices(next);
    try {
      localStorage.setItem(key, JSON.stringify(next));
    } catch {
      // With the storage full, the choice lasts as long as the page.
    }
  }

  return {
    columns: columns.filter((column) => shown.includes(column) || !idle.includes(column.name)),
    shown,
    density: choices.density,
    showColumn: (name, isShown) => choose({ ...choices, columns: { ...choices.columns, [name]: isShown } }),
    setDensity: (density) => choose({ ...choices, density }),
    reset: () => choose(NO_CHOICES),
  };
}
