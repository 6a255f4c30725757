import { roleName, type Role } from '@/domain/roles';
import type { Field, FieldKind, FieldOf } from './field-types';
import type { Resource } from './resource';
import type { Values } from './row';

export type NamedField<Declared extends Field = Field> = [name: string, field: Declared];
export type WriteMode = 'create' | 'update';

export function fieldNamed(resource: Resource, name: string): Field {
  const found = Object.hasOwn(resource.fields, name) ? resource.fields[name] : undefined;
  if (!found) throw new Error(`"${resource.name}" has no field "${name}". Declare it, or mend the name.`);
  return found;
}

export function fieldsOfKind<Kind extends FieldKind>(
  resource: Resource,
  ...kinds: Kind[]
): NamedField<FieldOf<Kind>>[] {
  return Object.entries(resource.fields).filter((entry): entry is NamedField<FieldOf<Kind>> =>
    kinds.some((kind) => kind === entry[1].kind),
  );
}

export function hasColumn(field: Field): boolean {
  return field.kind !== 'links' && field.source !== 'virtual' && !field.transient && !field.external;
}

export function isNullable(field: Field): boolean {
  return Boolean(field.optional ?? field.importOptional ?? field.only);
}

export function defaultOf(field: Field): unknown {
  return 'default' in field ? field.default : undefined;
}

/** Whether this row is of a kind that the field's `optionalWhen` lets off. */
export function isWaived({ optionalWhen = {} }: Field, row: Values): boolean {
  return Object.entries(optionalWhen).some(([name, values]) => values.some((value) => value === row[name]));
}

/** Whether a person has to give it when entering a row: this one, or else an ordinary one. */
export function isRequired(field: Field, row: Values = {}): boolean {
  if ((field.optional ?? field.serverDefault) || isWaived(field, row)) return false;
  return defaultOf(field) === undefined && field.kind !== 'links' && field.kind !== 'data';
}

/** Whether a row of this kind has the field at all. */
export function appliesTo(resource: Resource, field: Field, row: Values): boolean {
  return !field.only || !resource.kindField || row[resource.kindField] === field.only;
}

export function readableFields(resource: Resource, role: Role): NamedField[] {
  const only = resource.fieldAccess?.[roleName(role)]?.reads;
  return Object.entries(resource.fields).filter(
    ([name, field]) => !field.transient && (!only || only.includes(name)),
  );
}

/** Whether a role may read a field. What the engine keeps on every row, anyone who reads the row may. */
export function isReadable(resource: Resource, role: Role, name: string): boolean {
  return (
    !Object.hasOwn(resource.fields, name) || readableFields(resource, role).some(([known]) => known === name)
  );
}

export function writableFields(resource: Resource, role: Role, mode: WriteMode): NamedField[] {
  const only = resource.fieldAccess?.[roleName(role)]?.writes;
  return Object.entries(resource.fields).filter(
    ([name, field]) =>
      !field.source &&
      ((field.on ?? mode) === mode || field.updaters?.includes(roleName(role))) &&
      (field.writers?.includes(roleName(role)) ?? true) &&
      (!only || only.includes(name)),
  );
}
