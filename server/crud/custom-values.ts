import type { CustomValues } from '@/domain/custom-fields';
import type { Problem } from '@/domain/problem';
import {
  customKeyOf,
  customName,
  takesCustomFields,
  valueAt,
  withCustomFields,
  type Customiser,
} from '@/schema/custom-fields';
import type { Field } from '@/schema/field-types';
import { writableFields } from '@/schema/fields';
import { parseInput, parseValue, type InputContext } from '@/schema/parse-input';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import type { Outcome } from '@/schema/validate';

/* The custom values of a write. Until it is authorised, its `custom` has only the keys that it sets or clears. */

interface CustomContext {
  business?: Customiser;
  stored?: Values;
  /** The values were entered some time ago, so their fields and options may have been archived since. */
  isLate?: boolean;
}

function parseOne(name: string, field: Field, given: unknown, context: CustomContext): Outcome<unknown> {
  const outcome = parseValue(field, given);
  const { archived, archivedOptions = [] } = field.custom ?? {};
  if (outcome.problem || outcome.value === null || context.isLate) return outcome;
  // A row that was read can be sent back as it is.
  if (context.stored && valueAt(context.stored, name) === outcome.value) return outcome;
  if (archived) return { problem: { code: 'fieldArchived' } };
  return archivedOptions.includes(String(outcome.value)) ? { problem: { code: 'optionArchived' } } : outcome;
}

/** Checks values against their definitions. A refusal has the field's label among its `params`. */
export function parseCustom(
  resource: Resource,
  given: Values,
  context: CustomContext,
): Outcome<CustomValues> {
  const { fields } = withCustomFields(resource, context.business, { archived: true });
  const values: Values = {};
  for (const [key, value] of Object.entries(given)) {
    const name = customName(key);
    const field = fields[name];
    if (!field?.custom) return { problem: { code: 'unknownField', field: name } };
    const outcome = parseOne(name, field, value, context);
    if (outcome.problem) {
      const params: Problem['params'] = { ...outcome.problem.params, label: field.custom.label };
      return { problem: { ...outcome.problem, field: name, params } };
    }
    values[key] = outcome.value;
  }
  return { value: values as CustomValues };
}

/** A multipart form gives a `custom.key` as text, whatever its kind. Text that is not of the kind stays, to be refused. */
function fromText(field: Field | undefined, value: unknown): unknown {
  if (typeof value !== 'string' || field?.kind === 'text' || field?.kind === 'choice') return value;
  if (/^-?\d+(\.\d+)?$/.test(value)) return Number(value);
  return /^(true|false|null)$/.test(value) ? (JSON.parse(value) as unknown) : value;
}

/** `parseInput`, for input that may hold custom values: in `custom`, or each under its own name, as `custom.key`. */
export function parseWithCustom(
  resource: Resource,
  input: Values,
  context: InputContext & { business?: Customiser },
): Outcome<Values> {
  if (!takesCustomFields(resource)) return parseInput(resource, input, context);
  const isCustom = (name: string): boolean => name === 'custom' || customKeyOf(name) !== undefined;
  if (!Object.keys(input).some(isCustom)) return parseInput(resource, input, context);

  const entries = Object.entries(input);
  const declared = parseInput(
    resource,
    Object.fromEntries(entries.filter(([name]) => !isCustom(name))),
    context,
  );
  const [, own] =
    writableFields(resource, context.role, context.stored ? 'update' : 'create').find(([name]) =>
      isCustom(name),
    ) ?? [];
  if (declared.problem || own?.kind !== 'data') return declared;

  const nested = input.custom ?? {};
  if (Object.getPrototypeOf(nested) !== Object.prototype)
    return { problem: { code: 'invalid', field: 'custom' } };
  const { fields } = withCustomFields(resource, context.business, { archived: true });
  const flat = entries.flatMap(([name, value]) => {
    const key = customKeyOf(name);
    return key === undefined || value === undefined ? [] : [[key, fromText(fields[name], value)] as const];
  });
  const isLate = context.imported === true || declared.value[own.lateWhen ?? ''] === true;
  const custom = parseCustom(resource, { ...nested, ...Object.fromEntries(flat) }, { ...context, isLate });
  return custom.problem ? custom : { value: { ...declared.value, custom: custom.value } };
}

/** The values that a row has once a write's are laid over them. */
export function mergeCustom(...layers: unknown[]): CustomValues {
  const merged = Object.assign({}, ...layers) as CustomValues;
  return Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== null));
}

/** The difference between two rows' values, a change for each key. */
export function customChanges(from: unknown, to: unknown): { field: string; from: unknown; to: unknown }[] {
  return Object.keys(mergeCustom(from, mergeCustom(to)))
    .map(customName)
    .map((field) => ({ field, from: valueAt({ custom: from }, field), to: valueAt({ custom: to }, field) }))
    .filter((change) => change.from !== change.to);
}
