import * as z from 'zod';
import { ROLES } from '@/domain/roles';
import { scopeFor } from '@/schema/access';
import type { Field } from '@/schema/field-types';
import { fieldValidator } from '@/schema/field-validator';
import { isNullable, isRequired, readableFields, type WriteMode } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { BasicRow } from '@/schema/row';
import { hooksOf, type ResourceHooks } from './hooks';
import { idInput, versionInput } from './service';

export const basicRowValidator = z.object({
  id: z.string(),
  label: z.string(),
}) satisfies z.ZodType<BasicRow>;

export const withTotal = { total: z.int() };

/** What a field reads as. Stored values can be outside the limits of entry: a derived quantity may be negative. */
function readValidator(field: Field): z.ZodType {
  if (field.kind === 'text') return z.string();
  if (field.kind === 'image') return z.string().describe('A URL path that needs the session.');
  if (field.kind === 'quantity') return z.number();
  return fieldValidator(field);
}

/** A resource's rows in answers. A field that some role may not read is optional. */
export function rowValidator(resource: Resource): z.ZodObject {
  const readers = Object.values(ROLES).filter((role) => scopeFor(resource, role, 'read'));
  const fields = Object.entries(resource.fields)
    .filter(([, field]) => !field.transient)
    .map(([name, field]) => {
      const value = isNullable(field) ? readValidator(field).nullable() : readValidator(field);
      const isReadByAll = readers.every((role) =>
        readableFields(resource, role).some(([known]) => known === name),
      );
      return [name, isReadByAll ? value : value.optional()] as const;
    });
  return basicRowValidator.extend({
    ...Object.fromEntries(fields),
    labels: z.record(z.string(), z.string()).describe('The label of each id in the row.'),
    version: z.int(),
    archived: z.boolean(),
    createdAt: z.iso.datetime(),
    createdBy: z.string().nullable(),
    updatedAt: z.iso.datetime(),
  });
}

/** The fields of a create or an update, with the validators that `parseInput` applies to them. */
export function bodyValidator(
  resource: Resource,
  mode: WriteMode,
  hooks: readonly ResourceHooks[],
): z.ZodObject {
  const fields = Object.entries(resource.fields)
    .filter(([, field]) => !field.source && ((field.on ?? mode) === mode || field.updaters))
    .map(([name, field]) => {
      const value = field.optional ? fieldValidator(field).nullable() : fieldValidator(field);
      const described = field.only
        ? value.describe(`Only where ${resource.kindField} is ${field.only}.`)
        : value;
      const isNeeded =
        isRequired(field) && !field.only && (mode === 'create' || (field.on === 'update' && field.transient));
      return [name, isNeeded ? described : described.optional()] as const;
    });
  const takesIds = hooksOf({ hooks }, resource).some(({ clientIds }) => clientIds);
  return z.object({
    ...(mode === 'update' ? versionInput.shape : takesIds && idInput.shape),
    ...Object.fromEntries(fields),
  });
}
