import type { Viewer } from '@/domain/roles';
import { can } from '@/schema/access';
import type { Field, FieldOf } from '@/schema/field-types';
import { fieldsOfKind, hasColumn, isReadable, type NamedField } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import { MEMBERS, resourceNamed } from './registry';

/** A stored field that a list can name: its own, as `brand`, or one through a reference, as `vehicleId.brand`. */
export interface FieldPath {
  name: string;
  field: Field;
  through?: NamedField<FieldOf<'reference'>>;
}

/** What the names of the fields that a business adds for itself begin with. */
export const CUSTOM_PREFIX = 'custom.';

const META_FIELDS: NamedField[] = [
  ['id', { kind: 'reference', target: '' }],
  ['createdAt', { kind: 'instant' }],
  ['createdBy', { kind: 'reference', target: MEMBERS, optional: true }],
  ['updatedAt', { kind: 'instant' }],
];

function storedFields({ fields }: Resource): NamedField[] {
  return Object.entries(fields).filter(([, field]) => hasColumn(field) || field.kind === 'links');
}

/** The references that a list can look through. */
export function storedReferences(resource: Resource): NamedField<FieldOf<'reference'>>[] {
  return fieldsOfKind(resource, 'reference').filter(([, field]) => hasColumn(field));
}

const knownPaths = new WeakMap<Resource, Map<string, FieldPath>>();

/** Every declared field that a resource's list can name, whoever asks. */
export function fieldPaths(resource: Resource): Map<string, FieldPath> {
  const known = knownPaths.get(resource);
  if (known) return known;
  const paths = new Map<string, FieldPath>();
  for (const [name, field] of [...META_FIELDS, ...storedFields(resource)]) paths.set(name, { name, field });
  // The parameter of that name orders the list.
  paths.delete('sort');
  for (const through of storedReferences(resource)) {
    for (const [name, field] of storedFields(resourceNamed(through[1].target)))
      paths.set(`${through[0]}.${name}`, { name, field, through });
  }
  knownPaths.set(resource, paths);
  return paths;
}

/** The resource that has the path's field. */
export function holderOf(resource: Resource, { through }: Pick<FieldPath, 'through'>): Resource {
  return through ? resourceNamed(through[1].target) : resource;
}

/** Filtering, sorting or grouping by a field would reveal it, so that needs the right to read it, and the way to it. */
export function isPathReadable(resource: Resource, viewer: Viewer, path: FieldPath): boolean {
  const { name, through } = path;
  const holder = holderOf(resource, path);
  const isReached =
    !through || (isReadable(resource, viewer.role, through[0]) && can(holder, viewer, 'read'));
  // Custom values are read by whoever reads the field that holds them all.
  return isReached && isReadable(holder, viewer.role, name.split('.')[0] ?? name);
}
