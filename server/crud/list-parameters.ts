import * as z from 'zod';
import { LIMITS } from '@/domain/limits';
import { resourceNamed } from '@/resources/registry';
import { fieldValidator, isFilterable, isSortable } from '@/schema/field-kinds';
import type { Field, FieldOf } from '@/schema/field-types';
import { dateValidator } from '@/schema/field-validator';
import { fieldsOfKind, hasColumn, type NamedField } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import { textValidator } from '@/schema/text-validator';
import { dayValidator, serverKindOf } from './field-kinds';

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

/** The hooks of a resource, each of which may give its list further parameters. */
type AddedParameters = readonly { parameters?: z.ZodRawShape }[];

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

/** A stored field that a list can name: its own, as `brand`, or one through a reference, as `vehicleId.brand`. */
export interface FieldPath {
  name: string;
  field: Field;
  through?: NamedField<FieldOf<'reference'>>;
}

function storedFields({ fields }: Resource): NamedField[] {
  return Object.entries(fields).filter(([, field]) => hasColumn(field) || field.kind === 'links');
}

const knownPaths = new WeakMap<Resource, Map<string, FieldPath>>();

export function fieldPaths(resource: Resource): Map<string, FieldPath> {
  const known = knownPaths.get(resource);
  if (known) return known;
  const paths = new Map<string, FieldPath>();
  for (const [name, field] of [...META_FIELDS, ...storedFields(resource)]) paths.set(name, { name, field });
  for (const through of fieldsOfKind(resource, 'reference').filter(([, field]) => hasColumn(field))) {
    for (const [name, field] of storedFields(resourceNamed(through[1].target)))
      paths.set(`${through[0]}.${name}`, { name, field, through });
  }
  knownPaths.set(resource, paths);
  return paths;
}

const WORDS = textValidator({ multiline: true }).optional();
const SWITCH = z.boolean().optional();
const knownFilters = new WeakMap<Field, [suffix: string, z.ZodType][]>();

/** The filters that a field takes. Every list that reaches the field shares their validators. */
function filtersOf({ name, field }: FieldPath): [suffix: string, z.ZodType][] {
  const known = knownFilters.get(field);
  if (known) return known;
  const kind = serverKindOf(field);
  const filters: [string, z.ZodType][] = [];
  if (isFilterable(field)) {
    const value = kind.filter?.() ?? fieldValidator(field);
    const [values, bound] = [z.array(value.nullable()).optional(), value.optional()];
    filters.push(['', values], ['_ne', values]);
    if (isSortable(field)) filters.push(['_gte', bound], ['_lte', bound]);
  }
  if (kind.hasWords && name !== 'id') filters.push(['_contains', WORDS]);
  filters.push(['_null', SWITCH]);
  knownFilters.set(field, filters);
  return filters;
}

/** The parameters that choose and order a resource's rows, without those that page them. */
export function filterShape(resource: Resource, hooks: AddedParameters): z.ZodRawShape {
  const paths = [...fieldPaths(resource)];
  const sorts = paths.flatMap(([key, { field }]) => (isSortable(field) ? [key, `-${key}`] : []));
  const day = dayValidator().optional().describe('A date, or a day such as today-30d or monthStart-1m.');
  return {
    sort: z.enum(sorts).optional(),
    q: z
      .string()
      .max(LIMITS.nameLength)
      .regex(/^[^\0]*$/)
      .optional(),
    archived: SWITCH,
    ...(resource.list.period && { startDate: day, endDate: day }),
    ...Object.fromEntries(
      paths.flatMap(([key, path]) => filtersOf(path).map(([suffix, validator]) => [key + suffix, validator])),
    ),
    ...Object.fromEntries(hooks.flatMap(({ parameters }) => Object.entries(parameters ?? {}))),
  };
}

export function listValidator(resource: Resource, hooks: AddedParameters): z.ZodObject {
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
