import { useMemo } from 'react';
import { isTelling } from '@/crud/rights';
import { useBusiness, useViewer } from '@/hooks/business-context';
import { useTranslate } from '@/hooks/use-translate';
import { holdsCodes } from '@/schema/filters';
import type { Resource } from '@/schema/resource';
import { fieldLabel } from '@/schema/wording';
import { listPaths, type ListPath } from './list-paths';

export interface ListField extends ListPath {
  /** Its own name, and the one of the reference that leads to it, if any. */
  ownLabel: string;
  group?: string;
  /** Both together. */
  label: string;
  /** It is among those to choose from. The others apply all the same when a link names them. */
  isOffered: boolean;
}

/** Ids that are kept as text, and structures, mean nothing to a person. */
function isMeaningful({ name, field }: ListPath): boolean {
  if (field.kind === 'data') return holdsCodes(field);
  return name !== 'id' && !(field.kind === 'text' && !field.custom && name.endsWith('Id'));
}

/** The fields that the viewer can filter and sort a resource by: its own, and then those behind each reference. */
export function useListFields(resource: Resource): ListField[] {
  const [viewer, business, translate] = [useViewer(), useBusiness(), useTranslate()];
  return useMemo(() => {
    const fields = [...listPaths(resource, viewer, business).values()]
      .filter(({ isReadable }) => isReadable)
      .map((path): ListField => {
        const { key, name, field, holder, through } = path;
        const ownLabel = field.custom?.label ?? fieldLabel(translate, holder.name, name);
        const group = through && fieldLabel(translate, resource.name, through[0]);
        const isOffered =
          isMeaningful(path) &&
          isTelling(field, viewer.role) &&
          !field.custom?.archived &&
          key !== resource.list.period;
        return { ...path, ownLabel, group, label: group ? `${group} › ${ownLabel}` : ownLabel, isOffered };
      });
    const groups = [...new Set(fields.map(({ group }) => group))];
    // What the engine keeps on every row comes after what was declared.
    const rank = ({ group, name, holder, field }: ListField): number =>
      2 * groups.indexOf(group) + Number(!Object.hasOwn(holder.fields, name) && !field.custom);
    return fields.toSorted((one, other) => rank(one) - rank(other));
  }, [resource, viewer, business, translate]);
}
