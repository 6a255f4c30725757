import * as z from 'zod';
import { LIMITS } from '@/domain/limits';
import {
  CUSTOM_PREFIX,
  fieldPaths,
  filterParameter,
  splitFilter,
  storedReferences,
  type FieldPath,
  type Operator,
} from '@/resources/field-paths';
import { fieldValidator, isFilterable, isSortable } from '@/schema/field-kinds';
import type { Field } from '@/schema/field-types';
import { dateValidator } from '@/schema/field-validator';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import { textValidator } from '@/schema/text-validator';
import { validate } from '@/schema/validate';
import { fromQuery } from '@server/platform/http/from-text';
import { accept } from '@server/platform/refusal';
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

const WORDS = textValidator({ multiline: true }).optional();
const SWITCH = z.boolean().optional();
const knownFilters = new WeakMap<Field, [Operator, z.ZodType][]>();

/** The filters that a field takes. Every list that reaches the field shares their validators. */
function filtersOf({ name, field }: FieldPath): [Operator, z.ZodType][] {
  const known = knownFilters.get(field);
  if (known) return known;
  const kind = serverKindOf(field);
  const filters: [Operator, z.ZodType][] = [];
  if (isFilterable(field)) {
    const value = kind.filter?.() ?? fieldValidator(field);
    const [values, bound] = [z.array(value.nullable()).optional(), value.optional()];
    filters.push(['eq', values], ['ne', values]);
    if (isSortable(field)) filters.push(['gte', bound], ['lte', bound]);
  }
  if (kind.hasWords && name !== 'id') filters.push(['contains', WORDS]);
  filters.push(['null', SWITCH]);
  knownFilters.set(field, filters);
  return filters;
}

/** A filter on a custom field. Its kind depends on the business, so its route has let it through as text. */
export function parseCustomFilter(path: FieldPath, parameter: string, given: unknown): unknown {
  const [, asked] = splitFilter(parameter);
  const validator = filtersOf(path).find(([operator]) => operator === asked)?.[1];
  const shape = validator ? { [parameter]: validator } : {};
  return accept(validate(z.strictObject(shape), fromQuery(shape, { [parameter]: given })))[parameter];
}

const CUSTOM_FILTER = z
  .string()
  .optional()
  .describe('Put the key of a custom field for the star. It takes the endings of its kind.');
const CUSTOM_SORT = z
  .string()
  .max(LIMITS.nameLength)
  .regex(/^-?(\w+\.)?custom\.[^.]+$/);

/** The parameters that choose and order a resource's rows, without those that page them. */
export function filterShape(resource: Resource, hooks: AddedParameters): z.ZodRawShape {
  const paths = [...fieldPaths(resource)];
  const sorts = paths.flatMap(([key, { field }]) => (isSortable(field) ? [key, `-${key}`] : []));
  const holders = ['', ...storedReferences(resource).map(([name]) => `${name}.`)];
  const day = dayValidator().optional().describe('A date, or a day such as today-30d or monthStart-1m.');
  return {
    sort: z.union([z.enum(sorts), CUSTOM_SORT]).optional(),
    q: z
      .string()
      .max(LIMITS.nameLength)
      .regex(/^[^\0]*$/)
      .optional(),
    archived: SWITCH,
    ...(resource.list.period && { startDate: day, endDate: day }),
    ...Object.fromEntries(
      paths.flatMap(([key, path]) =>
        filtersOf(path).map(([operator, validator]) => [filterParameter(key, operator), validator]),
      ),
    ),
    ...Object.fromEntries(holders.map((holder) => [`${holder}${CUSTOM_PREFIX}*`, CUSTOM_FILTER])),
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
