import { roleName, type Role, type Viewer } from '@/domain/roles';
import { may } from '@/providers/access-control-provider';
import { resourceNamed, resources } from '@/resources/registry';
import { scopeFor } from '@/schema/access';
import type { Field, FieldOf } from '@/schema/field-types';
import { fieldsOfKind } from '@/schema/fields';
import type { Resource } from '@/schema/resource';

export type Pointer = FieldOf<'reference' | 'links'>;

export function canOpenPages(resource: Resource, viewer: Viewer): boolean {
  return resource.page.roles.includes(roleName(viewer.role)) && may(viewer, resource, 'list');
}

/** Whether any row that the field accepts can be in the role's scope. */
export function canPick(field: Pointer, role: Role): boolean {
  const scope = scopeFor(resourceNamed(field.target), role, 'read');
  if (scope?.kind !== 'where') return scope !== undefined;
  return (field.filter?.[scope.field] ?? scope.value) === scope.value;
}

/** Links come without the rows that a role cannot pick, so to a role that can pick none they would always look empty. */
export function isTelling(field: Field, role: Role): boolean {
  return field.kind !== 'links' || canPick(field, role);
}

/** The reference that names the viewer in every row that they may read, as a driver's logs do. */
export function ownerField(resource: Resource, role: Role): string | undefined {
  const scope = scopeFor(resource, role, 'read');
  const isOwn = scope?.kind === 'mine' && !scope.or && resource.fields[scope.field]?.kind === 'reference';
  return isOwn ? scope.field : undefined;
}

/** Whether the viewer can open every row that the field may point at, so that it can be shown as a link. */
export function canFollow(field: Pointer, viewer: Viewer): boolean {
  const target = resourceNamed(field.target);
  const scope = scopeFor(target, viewer.role, 'read');
  return (
    canOpenPages(target, viewer) && (scope?.kind !== 'where' || field.filter?.[scope.field] === scope.value)
  );
}

/** Most rows are archived only when others refer to them, so a resource that nothing refers to has no archive. What is embedded in a row goes with it. */
export function hasArchive({ name, alwaysArchives }: Resource): boolean {
  if (alwaysArchives) return true;
  return resources.some(
    (other) =>
      !other.page.embedded && fieldsOfKind(other, 'reference').some(([, { target }]) => target === name),
  );
}
