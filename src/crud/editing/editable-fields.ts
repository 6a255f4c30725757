import { serverNow } from '@/client/server-clock';
import type { Additions } from '@/crud/extensions/extension';
import { canPick } from '@/crud/rights';
import type { Viewer } from '@/domain/roles';
import { may } from '@/providers/access-control-provider';
import { whyClosed } from '@/schema/access';
import { changeableFields } from '@/schema/changes';
import { appliesTo, type NamedField } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';

/** What a viewer can change from a list, in some row or other. */
export function editableFields(resource: Resource, viewer: Viewer): NamedField[] {
  if (!may(viewer, resource, 'edit')) return [];
  return changeableFields(resource, viewer.role).filter(
    ([, field]) => (field.kind !== 'reference' && field.kind !== 'links') || canPick(field, viewer.role),
  );
}

/** The names of those fields that this row's form would let the viewer change. */
export function editableCells(
  resource: Resource,
  viewer: Viewer,
  row: AnyRow,
  hides: Additions['hides'],
): string[] {
  if (!may(viewer, resource, 'edit', row) || whyClosed(resource, row)) return [];
  const locks = resource.locks?.(row, { viewer, now: serverNow() }) ?? {};
  const hidden = hides.flatMap((hide) => hide(row));
  return editableFields(resource, viewer)
    .filter(([name, field]) => appliesTo(resource, field, row) && !locks[name] && !hidden.includes(name))
    .map(([name]) => name);
}
