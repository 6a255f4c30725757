import type { Role } from '@/domain/roles';
import { isUpload } from './field-kinds';
import { isReadable, isRequired, writableFields, type NamedField } from './fields';
import type { Resource } from './resource';

/* Changes that are made without the form: in a cell, to many rows at once, or by a file. */

/**
 * The fields that such a change can set. It shows their old values, so the role must read them too. Uploads, passwords
 * and structures need the form.
 */
export function changeableFields(resource: Resource, role: Role): NamedField[] {
  return writableFields(resource, role, 'update').filter(
    ([name, field]) =>
      !field.transient && !isUpload(field) && field.kind !== 'data' && isReadable(resource, role, name),
  );
}

/** Whether one value of the field can be given to many rows. */
export function suitsManyRows([, field]: NamedField): boolean {
  if (field.oneByOne || field.kind === 'links') return false;
  return field.kind !== 'text' || !(field.unique || field.format === 'username' || field.format === 'email');
}

/** The names of what each update must carry besides its changes, such as a reason. */
export function askedOfEachUpdate({ fields }: Resource): string[] {
  return Object.entries(fields)
    .filter(([, field]) => field.transient && field.on === 'update' && isRequired(field))
    .map(([name]) => name);
}
