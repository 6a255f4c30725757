import * as z from 'zod';
import { ROLES } from '@/domain/roles';
import { scopeFor } from '@/schema/access';
import { fieldValidator } from '@/schema/field-kinds';
import { isNullable, isReadable, isRequired, type WriteMode } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { BasicRow } from '@/schema/row';
import { serverKindOf } from './field-kinds';
import { hooksOf, type ResourceHooks } from './hooks';
import { idInput, versionInput } from './service';

export const basicRowValidator = z.object({
  id: z.string(),
  label: z.string(),
}) satisfies z.ZodType<BasicRow>;

export const problemValidator = z.object({
  code: z.string(),
  field: z.string().optional(),
  params: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
});

export const withTotal = { total: z.int() };

/** A resource's rows in answers. A field that some role may not read is optional. */
export function rowValidator(resource: Resource): z.ZodObject {
  const readers = Object.values(ROLES).filter((role) => scopeFor(resource, role, 'read'));
  const fields = Object.entries(resource.fields)
    .filter(([, field]) => !field.transient)
    .map(([name, field]) => {
      const present = serverKindOf(field).answer?.() ?? fieldValidator(field);
      const value = isNullable(field) ? present.nullable() : present;
      const isReadByAll = readers.every((role) => isReadable(resource, role, name));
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
        isRequired(field) &&
        !field.only &&
        !field.optionalWhen &&
        (mode === 'create' || (field.on === 'update' && field.transient));
      return [name, isNeeded ? described : described.optional()] as const;
    });
  const takesIds = hooksOf({ hooks }, resource).some(({ clientIds }) => clientIds);
  return z.object({
    ...(mode === 'update' ? versionInput.shape : takesIds && idInput.shape),
    ...Object.fromEntries(fields),
  });
}
