import {
  createContext,
  createElement,
  Suspense,
  useContext,
  useMemo,
  type ComponentType,
  type ReactElement,
} from 'react';
import type { Resource } from '@/schema/resource';
import type { Additions, Extension, Part } from './extension';

/** Lists add up. Where two extensions replace one field's cell, input, tones or width, the later wins. */
function mergeExtensions(extensions: readonly Extension[], resource: string): Additions {
  const all = [
    ...extensions.filter((extension) => extension.resource === undefined),
    ...extensions.filter((extension) => extension.resource === resource),
  ].map(({ additions }) => additions);

  return {
    cells: Object.fromEntries(all.flatMap(({ cells = {} }) => Object.entries(cells))),
    inputs: Object.fromEntries(all.flatMap(({ inputs = {} }) => Object.entries(inputs))),
    lockReasons: Object.fromEntries(all.flatMap(({ lockReasons = {} }) => Object.entries(lockReasons))),
    tones: Object.fromEntries(all.flatMap(({ tones = {} }) => Object.entries(tones))),
    widths: Object.fromEntries(all.flatMap(({ widths = {} }) => Object.entries(widths))),
    neverBlank: all.flatMap(({ neverBlank = [] }) => neverBlank),
    starts: all.flatMap(({ starts = [] }) => starts),
    questions: all.flatMap(({ questions = [] }) => questions),
    cellEditor: all.findLast(({ cellEditor }) => cellEditor)?.cellEditor,
    changeOptions: all.flatMap(({ changeOptions = [] }) => changeOptions),
    sections: all.flatMap(({ sections = [] }) => sections),
    hides: all.flatMap(({ hides = [] }) => hides),
    photoMarks: all.flatMap(({ photoMarks = [] }) => photoMarks),
    occasional: all.flatMap(({ occasional = [] }) => occasional),
    shownElsewhere: all.flatMap(({ shownElsewhere = [] }) => shownElsewhere),
    badges: all.flatMap(({ badges = [] }) => badges),
    columns: all.flatMap(({ columns = [] }) => columns),
    views: all.flatMap(({ views = [] }) => views),
    toolbarActions: all.flatMap(({ toolbarActions = [] }) => toolbarActions),
    summaries: all.flatMap(({ summaries = [] }) => summaries),
    tabs: all.flatMap(({ tabs = [] }) => tabs),
    rowActions: all.flatMap(({ rowActions = [] }) => rowActions),
    afterCreate: all.flatMap(({ afterCreate = [] }) => afterCreate),
    headerActions: all.flatMap(({ headerActions = [] }) => headerActions),
    cardNotes: all.flatMap(({ cardNotes = [] }) => cardNotes),
    cardActions: all.flatMap(({ cardActions = [] }) => cardActions),
    seldomUsed: all.some(({ seldomUsed }) => seldomUsed),
    detailTabs: all.flatMap(({ detailTabs = [] }) => detailTabs),
    panels: all.flatMap(({ panels = [] }) => panels),
  };
}

export const ExtensionsContext = createContext<readonly Extension[]>([]);

export function useAdditions(resource: Resource): Additions {
  const extensions = useContext(ExtensionsContext);
  return useMemo(() => mergeExtensions(extensions, resource.name), [extensions, resource]);
}

/** The same, for a component that asks about several resources. */
export function useAdditionsOf(): (resource: Resource) => Additions {
  const extensions = useContext(ExtensionsContext);
  return ({ name }) => mergeExtensions(extensions, name);
}

interface SlotProps<Props> {
  parts: readonly Part<Props>[];
  props: Props;
}

/**
 * Shows added components, each as soon as it has loaded and without holding up the page. `ShownTogether` waits for
 * those that are `awaited`.
 */
export function Slot<Props extends object>({
  parts,
  props,
  awaited,
}: SlotProps<Props> & { awaited?: boolean }): ReactElement[] {
  return parts.map((part, index) => (
    <Suspense key={index} fallback={awaited && <span aria-busy />}>
      {createElement(part as ComponentType<Props>, props)}
    </Suspense>
  ));
}

/**
 * The same, for parts that stand among controls and would push them aside by coming late. They hold up the nearest
 * `Suspense` instead.
 */
export function SteadySlot<Props extends object>({ parts, props }: SlotProps<Props>): ReactElement[] {
  return parts.map((part, key) => createElement(part as ComponentType<Props>, { ...props, key }));
}

/** The filters that the home page is narrowed by: an id under the name of each field. */
export type HomePanelProps = Partial<Record<string, string>>;

/** Each feature's `home-panel.tsx`: a card on the home page, which renders nothing when nothing needs attention. */
export const HomePanelsContext = createContext<readonly Part<HomePanelProps>[]>([]);
