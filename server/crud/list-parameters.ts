import * as z from 'zod';
import { LIMITS } from '@/domain/limits';
import type { Field } from '@/schema/field-types';
import { dateValidator, fieldValidator, idValidator } from '@/schema/field-validator';
import { hasColumn, type NamedField } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import { textValidator } from '@/schema/text-validator';
import type { Hooks } from './hooks';

export const DEFAULT_PAGE_SIZE = 25;

/** A list's parameters, once validated. The rest are filters, and those that hooks add. */
export interface ListParameters extends Values {
  page?: number;
  pageSize?: number;
  sort?: string;
  q?: string;
  archived?: boolean;
  justBasicInfo?: boolean;
  namedIn?: string;
  startDate?: string;
  endDate?: string;
}

export const pageParameters = {
  page: z.int().min(1).max(LIMITS.quantity).optional(),
  pageSize: z.int().min(1).max(LIMITS.pageSize).optional(),
};

export const periodParameters = {
  startDate: dateValidator().optional(),
  endDate: dateValidator().optional(),
};

const META_FIELDS: NamedField[] = [
  ['id', { kind: 'reference', target: '' }],
  ['createdAt', { kind: 'instant' }],
  ['updatedAt', { kind: 'instant' }],
];

function isScalar(field: Field): boolean {
  return hasColumn(field) && field.kind !== 'image' && field.kind !== 'data';
}

export function sortableFields(fields: NamedField[]): NamedField[] {
  return [...META_FIELDS, ...fields.filter(([, field]) => isScalar(field))];
}

export function filterableFields(fields: NamedField[]): NamedField[] {
  return [...sortableFields(fields), ...fields.filter(([, field]) => field.kind === 'links')];
}

function hasRange({ kind }: Field): boolean {
  return kind !== 'links' && kind !== 'boolean' && kind !== 'choice';
}

/** Looser than entry: asking for a value that no row could have is no error. */
function filterValidator(field: Field): z.ZodType {
  if (field.kind === 'text') return textValidator({ multiline: true });
  if (field.kind === 'links') return idValidator();
  if (field.kind === 'integer') return z.int();
  if (field.kind === 'quantity') return z.number().min(-LIMITS.quantity).max(LIMITS.quantity);
  return fieldValidator(field);
}

function filterParameters([name, field]: NamedField): [string, z.ZodType][] {
  const value = filterValidator(field);
  const anyOf: [string, z.ZodType] = [name, z.array(value.nullable()).optional()];
  return hasRange(field)
    ? [anyOf, [`${name}_gte`, value.optional()], [`${name}_lte`, value.optional()]]
    : [anyOf];
}

/** The parameters that choose and order a resource's rows, without those that page them. */
export function filterShape(resource: Resource, hooks: Hooks[]): z.ZodRawShape {
  const fields = Object.entries(resource.fields);
  const sorts = sortableFields(fields).flatMap(([name]) => [name, `-${name}`]);
  return {
    sort: z.enum(sorts).optional(),
    q: z
      .string()
      .max(LIMITS.nameLength)
      .regex(/^[^\0]*$/)
      .optional(),
    archived: z.boolean().optional(),
    ...(resource.list.period && periodParameters),
    ...Object.fromEntries(filterableFields(fields).flatMap(filterParameters)),
    ...Object.fromEntries(hooks.flatMap(({ parameters }) => Object.entries(parameters ?? {}))),
  };
}

export function listValidator(resource: Resource, hooks: Hooks[]): z.ZodObject {
  const basic = z.boolean().optional().describe('Cuts each row to its id and label.');
  return z.object({
    ...pageParameters,
    ...Object.fromEntries(basicSwitches(resource).map((name) => [name, basic])),
    namedIn: z
      .string()
      .max(LIMITS.nameLength)
      .optional()
      .describe(
        'A reference, as `resource.field`. Ids and labels then include those that the caller’s rows have there.',
      ),
    ...filterShape(resource, hooks),
  });
}

/** The parameters that cut a list down to ids and labels. */
export function basicSwitches(resource: Resource): string[] {
  return ['justBasicInfo', ...(resource.list.basicAlias ? [resource.list.basicAlias] : [])];
}
