import { createContext, useContext, useMemo } from 'react';
import type { Resource } from '@/schema/resource';
import type { Additions, Extension } from './extension';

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
    questions: all.flatMap(({ questions = [] }) => questions),
    sections: all.flatMap(({ sections = [] }) => sections),
    shownElsewhere: all.flatMap(({ shownElsewhere = [] }) => shownElsewhere),
    badges: all.flatMap(({ badges = [] }) => badges),
    columns: all.flatMap(({ columns = [] }) => columns),
    toolbarActions: all.flatMap(({ toolbarActions = [] }) => toolbarActions),
    summaries: all.flatMap(({ summaries = [] }) => summaries),
    tabs: all.flatMap(({ tabs = [] }) => tabs),
    rowActions: all.flatMap(({ rowActions = [] }) => rowActions),
    headerActions: all.flatMap(({ headerActions = [] }) => headerActions),
    panels: all.flatMap(({ panels = [] }) => panels),
  };
}

export const ExtensionsContext = createContext<readonly Extension[]>([]);

export function useAdditions(resource: Resource): Additions {
  const extensions = useContext(ExtensionsContext);
  return useMemo(() => mergeExtensions(extensions, resource.name), [extensions, resource]);
}
