import { useMemo, useState } from 'react';
import * as z from 'zod';
import { useAdditions } from '@/crud/extensions/use-additions';
import { useViewer } from '@/hooks/business-context';
import type { Structures } from '@/schema/field-types';
import type { Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';
import { useColumns, type Column } from './use-columns';

export const DENSITIES = ['compact', 'standard', 'comfortable'] as const;

// Only departures are kept, from the declaration or from a view, so a column that either gains later still appears.
const choicesValidator = z.object({
  density: z.enum(DENSITIES).optional(),
  columns: z.record(z.string(), z.boolean()).default({}),
  order: z.array(z.string()).default([]),
  widths: z.record(z.string(), z.number()).default({}),
});

type Choices = z.infer<typeof choicesValidator>;
type Layout = Structures['columns'];

const NO_CHOICES: Choices = { columns: {}, order: [], widths: {} };
const NO_LAYOUT: Layout = [];

export interface ListView {
  columns: Column[];
  shown: Column[];
  /** In pixels, for the columns that someone has sized. */
  widths: Partial<Record<string, number>>;
  density: (typeof DENSITIES)[number];
  /** The shown columns as a view stores them, and whether someone has changed them from the open view's. */
  layout: Layout;
  isChanged: boolean;
  /** The open view's columns that no longer exist, or that the viewer may not read. */
  missing: string[];
  showColumn: (name: string, isShown: boolean) => void;
  /** Puts a shown column at a place among the others, counted from 0. */
  moveColumn: (name: string, place: number) => void;
  setWidth: (name: string, width: number) => void;
  setDensity: (density: ListView['density']) => void;
  reset: () => void;
}

function useChoices(
  storage: 'localStorage' | 'sessionStorage',
  key: string,
): [Choices, (next: Choices) => void] {
  const [chosen, setChosen] = useState<Partial<Record<string, Choices>>>({});
  const recalled = useMemo(() => {
    try {
      return choicesValidator.parse(JSON.parse(window[storage].getItem(key) ?? ''));
    } catch {
      return NO_CHOICES;
    }
  }, [storage, key]);

  function choose(next: Choices): void {
    setChosen({ ...chosen, [key]: next });
    try {
      window[storage].setItem(key, JSON.stringify(next));
    } catch {
      // With the storage full, the choice lasts as long as the page.
    }
  }

  return [chosen[key] ?? recalled, choose];
}

function arrange(columns: Column[], base: Layout, choices: Choices): Column[] {
  const names = base.map(({ name }) => name);
  const order = choices.order.length > 0 ? choices.order : names;
  const placeOf = ({ name, isTitle }: Column): number => {
    if (order.includes(name)) return order.indexOf(name);
    return isTitle && order.length > 0 ? -1 : order.length;
  };
  return columns
    .filter(
      ({ name, isTitle, shownByDefault }) =>
        isTitle || (choices.columns[name] ?? (names.length > 0 ? names.includes(name) : shownByDefault)),
    )
    .toSorted((one, other) => placeOf(one) - placeOf(other));
}

/**
 * Which columns a list shows, in what order, how wide and how densely, remembered for each user and resource. While a
 * view with columns of its own is open, changes are to those, and last as long as the tab unless they are saved.
 */
export function useListView(
  resource: Resource,
  rows: readonly AnyRow[],
  opened?: { id: string; version?: number; columns: Layout },
): ListView {
  const key = `list:${useViewer().userId}:${resource.name}`;
  const columns = useColumns(resource);
  const base = opened?.columns ?? NO_LAYOUT;
  const [own, setOwn] = useChoices('localStorage', key);
  const ofView = useChoices('sessionStorage', `${key}:${opened?.id}:${opened?.version}`);
  const [choices, choose] = base.length > 0 ? ofView : [own, setOwn];
  const shown = useMemo(() => arrange(columns, base, choices), [columns, base, choices]);
  const widths = useMemo(
    () => ({ ...Object.fromEntries(base.map(({ name, width }) => [name, width])), ...choices.widths }),
    [base, choices.widths],
  );
  const names = shown.map(({ name }) => name);
  const isRearranged =
    arrange(columns, base, NO_CHOICES)
      .map(({ name }) => name)
      .join() !== names.join();
  const idle = useAdditions(resource).occasional.flatMap(({ fields, when }) =>
    rows.some(when) ? [] : fields,
  );

  return {
    columns: columns.filter((column) => shown.includes(column) || !idle.includes(column.name)),
    shown,
    widths,
    density: own.density ?? 'standard',
    layout: names.map((name) => ({ name, width: widths[name] })),
    isChanged: base.length > 0 && (isRearranged || Object.keys(choices.widths).length > 0),
    missing: base.map(({ name }) => name).filter((name) => !columns.some((column) => column.name === name)),
    showColumn: (name, isShown) => choose({ ...choices, columns: { ...choices.columns, [name]: isShown } }),
    moveColumn: (name, place) =>
      choose({ ...choices, order: names.filter((other) => other !== name).toSpliced(place, 0, name) }),
    setWidth: (name, width) =>
      choose({ ...choices, widths: { ...choices.widths, [name]: Math.min(Math.round(width), 2000) } }),
    setDensity: (density) => setOwn({ ...own, density }),
    reset: () => choose(NO_CHOICES),
  };
}
