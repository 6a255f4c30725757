import * as z from 'zod';
import type { Values } from '@/schema/row';

type Validator = z.core.$ZodType;

function unwrap(validator: Validator): Validator {
  const isWrapper =
    validator instanceof z.ZodOptional ||
    validator instanceof z.ZodNullable ||
    validator instanceof z.ZodDefault;
  return isWrapper ? unwrap(validator.unwrap()) : validator;
}

function wantsNumber(validator: Validator): boolean {
  if (validator instanceof z.ZodLiteral)
    return [...validator.values].some((value) => typeof value === 'number');
  return validator instanceof z.ZodNumber;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Text that is not what the validator wants stays text, so that the validator refuses it by name. */
function fromText(wrapped: Validator, text: unknown): unknown {
  const validator = unwrap(wrapped);
  if (typeof text !== 'string' || validator instanceof z.ZodString) return text;
  if (text === 'null') return null;
  if (wantsNumber(validator)) return /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
  const isJson = [z.ZodBoolean, z.ZodArray, z.ZodObject, z.ZodRecord].some(
    (kind) => validator instanceof kind,
  );
  return isJson ? parseJson(text) : text;
}

function validatorOf(shape: z.ZodRawShape, name: string): Validator | undefined {
  return Object.hasOwn(shape, name) ? shape[name] : undefined;
}

export function takesFile(shape: z.ZodRawShape, name: string): boolean {
  const validator = validatorOf(shape, name);
  return validator !== undefined && z.globalRegistry.get(unwrap(validator))?.format === 'binary';
}

/** Gives a multipart form's fields the types that JSON would have. An empty field is `null`. */
export function fromForm(shape: z.ZodRawShape, fields: Values): Values {
  return Object.fromEntries(
    Object.entries(fields).map(([name, text]) => {
      const validator = validatorOf(shape, name);
      return [name, text === '' ? null : validator ? fromText(validator, text) : text];
    }),
  );
}

/** The same for a query string, where a list is a repeated parameter, and an empty parameter is none. */
export function fromQuery(shape: z.ZodRawShape, parameters: Values): Values {
  return Object.fromEntries(
    Object.entries(parameters).map(([name, text]) => {
      const wrapped = validatorOf(shape, name);
      if (!wrapped) return [name, text];
      if (text === '') return [name, undefined];
      const validator = unwrap(wrapped);
      if (!(validator instanceof z.ZodArray)) return [name, fromText(validator, text)];
      return [name, [text].flat().map((item) => fromText(validator.element, item))];
    }),
  );
}
