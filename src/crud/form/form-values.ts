import { findUnreadNumber } from '@/crud/inputs/input-props';
import type { Problem } from '@/domain/problem';
import { readDecimal } from '@/domain/decimal';
import { spreadCustom, valueAt } from '@/schema/custom-fields';
import { fieldValidator } from '@/schema/field-kinds';
import type { Field } from '@/schema/field-types';
import { defaultOf, type NamedField } from '@/schema/fields';
import { parseInput } from '@/schema/parse-input';
import type { Resource, RuleContext } from '@/schema/resource';
import type { Values } from '@/schema/row';
import type { Outcome } from '@/schema/validate';

function blankOf(field: Field, row?: Values): unknown {
  // Saving a row for another reason must not answer a question that nobody has.
  if (field.custom && row) return null;
  if (field.kind === 'links' || (field.kind === 'data' && field.structure === 'texts')) return [];
  if (field.kind === 'boolean') return false;
  return field.kind === 'data' && field.structure === 'switches' ? {} : null;
}

/** What a form starts with. Its values are those of the wire, with a `Blob` for a new image. */
export function startingValues(resource: Resource, fields: NamedField[], row?: Values): Values {
  return Object.fromEntries(
    fields.map(([name, field]) => {
      const firstKind = name === resource.kindField && field.kind === 'choice' ? field.options[0] : undefined;
      return [name, (row ? valueAt(row, name) : (defaultOf(field) ?? firstKind)) ?? blankOf(field, row)];
    }),
  );
}

/** A value from its text in a URL, if it is one that the field accepts. */
export function readParameter(field: Field, text: string): unknown {
  const readings = [text, [text], readDecimal(text), { true: true, false: false }[text]];
  const validator = fieldValidator(field);
  return readings.find((value) => validator.safeParse(value).success);
}

export function prefilledValues(fields: NamedField[], parameters: URLSearchParams): Values {
  const values = fields
    .filter(([name, field]) => !field.transient && parameters.get(name))
    .map(([name, field]) => [name, readParameter(field, parameters.get(name) ?? '')] as const);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

function comparable(value: unknown): unknown {
  if (value === undefined || value === '') return null;
  if (value === null || typeof value !== 'object' || value instanceof Blob) return value;
  return JSON.stringify((Array.isArray(value) ? value : Object.entries(value)).toSorted());
}

/** Treats `undefined`, `null` and empty text as equal, and ignores the order of ids and switches. */
export function isSameValue(one: unknown, other: unknown): boolean {
  return comparable(one) === comparable(other);
}

/** Texts are shown in the order in which they were typed. */
function isReordered(field: Field, one: unknown, other: unknown): boolean {
  return (
    field.kind === 'data' && field.structure === 'texts' && JSON.stringify(one) !== JSON.stringify(other)
  );
}

interface Entry extends RuleContext {
  /** The fields to check, in the order in which they are shown. */
  fields: NamedField[];
  values: Values;
  stored?: Values;
}

/** What to send for these fields (of a stored row, only the changes), or the first check that fails. */
export function readEntry(
  resource: Resource,
  { fields, values, stored: row, ...context }: Entry,
): Outcome<Values> {
  const stored = row && spreadCustom(row);
  // It comes first, since other figures may be blank only because they follow from this one.
  const unread = findUnreadNumber(fields, values);
  if (unread) return { problem: unread };

  const entered = fields
    .filter(
      ([name, field]) =>
        !stored || !isSameValue(values[name], stored[name]) || isReordered(field, values[name], stored[name]),
    )
    .map(([name]) => [name, values[name]]);
  const part = { ...resource, kindField: undefined, fields: Object.fromEntries(fields) };
  const outcome = parseInput(part, Object.fromEntries(entered), { role: context.viewer.role, stored });
  if (outcome.problem) return outcome;

  const problem = resource.check?.({ ...stored, ...values, ...outcome.value }, context);
  return problem && concerns(problem, fields) ? { problem } : outcome;
}

function concerns({ field }: Problem, fields: NamedField[]): boolean {
  return field === undefined || fields.some(([name]) => name === field);
}
