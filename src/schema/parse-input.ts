import type * as z from 'zod';
import type { Role } from '@/domain/roles';
import { fieldValidator, isUpload, kindOf } from './field-kinds';
import type { Field } from './field-types';
import { appliesTo, defaultOf, isWaived, writableFields, type WriteMode } from './fields';
import type { Resource } from './resource';
import { META_NAMES, type Values } from './row';
import { validate, type Outcome } from './validate';

export interface InputContext {
  role: Role;
  /** The stored row, when this is an update. */
  stored?: Values;
  /** An imported row may lack the fields that are `importOptional`. */
  imported?: boolean;
}

const validators = new WeakMap<Field, z.ZodType>();

function validatorOf(field: Field): z.ZodType {
  const validator = validators.get(field) ?? fieldValidator(field);
  validators.set(field, validator);
  return validator;
}

function isBlank(value: unknown): boolean {
  return value === null || (typeof value === 'string' && value.trim() === '');
}

/** One value of an optional field. A blank one is `null`. */
export function parseValue(field: Field, given: unknown): Outcome<unknown> {
  return isBlank(given) ? { value: null } : validate(validatorOf(field), given);
}

/** What a field takes when it was left out (`undefined`: nothing) or cleared. */
function parseAbsence(name: string, field: Field, input: Values, context: InputContext): Outcome<unknown> {
  const { stored, imported } = context;
  const given = input[name];
  const isAskedOfEachUpdate = field.transient && field.on === 'update' && !field.optional;
  if (isAskedOfEachUpdate) return { problem: { code: 'required', field: name } };
  // An update keeps what it leaves out, and need not supply what an imported row never had.
  if (stored && (given === undefined || stored[name] === null)) return { value: undefined };
  const empty = kindOf(field).empty?.(field);
  if (empty) return { value: empty };
  if (!stored && defaultOf(field) !== undefined) return { value: defaultOf(field) };
  if (field.optional || (imported && field.importOptional)) return { value: null };
  if (field.optionalWhen && isWaived(field, { ...stored, ...input })) return { value: null };
  // A form leaves a transient field blank to keep things as they are, as with a password.
  if (stored ? field.transient : field.serverDefault) return { value: undefined };
  return { problem: { code: 'required', field: name } };
}

/**
 * The values that a write sets, or its first fault, in the order of the declaration. Read-only fields, and those
 * that the role may not write, are left out, so a row that was read can be sent back as it is.
 */
export function parseInput(resource: Resource, input: Values, context: InputContext): Outcome<Values> {
  const unknown = Object.keys(input).find(
    (name) => !Object.hasOwn(resource.fields, name) && !META_NAMES.some((meta) => meta === name),
  );
  if (unknown !== undefined) return { problem: { code: 'unknownField', field: unknown } };

  const mode: WriteMode = context.stored ? 'update' : 'create';
  const values: Values = {};
  for (const [name, field] of writableFields(resource, context.role, mode)) {
    const given = input[name];
    const isAbsent = given === undefined || isBlank(given);
    if (!appliesTo(resource, field, context.stored ?? input)) {
      if (isAbsent) continue;
      return { problem: { code: 'notForThisKind', field: name } };
    }
    if (isUpload(field) && !isAbsent && given === context.stored?.[name]) continue;
    const outcome = isAbsent
      ? parseAbsence(name, field, input, context)
      : validate(validatorOf(field), given);
    if (outcome.problem) return { problem: { ...outcome.problem, field: name } };
    if (outcome.value !== undefined) values[name] = outcome.value;
  }
  return { value: values };
}
