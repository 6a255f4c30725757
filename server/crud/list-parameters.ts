import * as z from 'zod';
import { LIMITS } from '@/domain/limits';
import {
  CUSTOM_PREFIX,
  fieldPaths,
  holderOf,
  storedReferences,
  type FieldPath,
} from '@/resources/field-paths';
import {
  dayValidator,
  filterParameter,
  isOrderable,
  operatorsOf,
  splitFilter,
  takesSeveral,
  type Operator,
} from '@/schema/filters';
import { takesCustomFields } from '@/schema/custom-fields';
import type { Field } from '@/schema/field-types';
import { dateValidator } from '@/schema/field-validator';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import { validate } from '@/schema/validate';
import { fromQuery } from '@server/platform/http/from-text';
import { accept } from '@server/platform/refusal';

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
  /** No request can set it: see the hook `scattered`. */
  rareField?: string;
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

const SWITCH = z.boolean().optional();
const knownFilters = new WeakMap<Field, [Operator, z.ZodType][]>();

/** The parameters that a field takes. Every list that reaches the field shares their validators. */
function filtersOf({ field }: FieldPath): [Operator, z.ZodType][] {
  const filters =
    knownFilters.get(field) ??
    [...operatorsOf(field)].map(([operator, value]): [Operator, z.ZodType] => [
      operator,
      (takesSeveral(operator) ? z.array(value.nullable()) : value).optional(),
    ]);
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
  const sorts = paths.flatMap(([key, { field }]) => (isOrderable(field) ? [key, `-${key}`] : []));
  const holders = [undefined, ...storedReferences(resource)]
    .filter((through) => takesCustomFields(holderOf(resource, { through })))
    .map((through) => (through ? `${through[0]}.` : ''));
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
