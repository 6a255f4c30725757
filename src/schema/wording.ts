import { codeOf } from '@/domain/coded-text';
import type { Problem } from '@/domain/problem';
import type { Structures, TextOptions } from './field-types';

/** Looks up the first of several keys that exists. The keys of a declaration are only known at run time. */
export type Translate = (keys: string[], values?: Record<string, unknown>) => string;

export function fieldLabel(translate: Translate, resource: string | undefined, field: string): string {
  // A field name can come from a request, so it must not be read as a path into the messages.
  if (!/^\w+$/.test(field)) return field;
  const own = resource ? [`resources.${resource}.fields.${field}`] : [];
  return translate([...own, `fields.${field}`], { defaultValue: field });
}

/** The word for a choice, a code or a switch. Those that several resources share are under `options`. */
export function optionLabel(
  translate: Translate,
  resource: string,
  field: string,
  option: string | number,
): string {
  // A custom field's options are a business's own text, which must not be read as a key or a template.
  if (/(^|\.)custom\./.test(field)) return String(option);
  const keys = [`resources.${resource}.options.${field}.${option}`, `options.${field}.${option}`];
  // A module that is named after an entity goes by that entity's word.
  if (field === 'modules') keys.push(`resources.${option}.many`);
  return translate(keys, { defaultValue: String(option) });
}

/** A text as it was typed, unless its field has a code for it. */
export function textLabel(
  translate: Translate,
  resource: string,
  [name, { codes }]: [string, TextOptions],
  text: string,
): string {
  const code = codeOf(codes, text);
  return code === undefined ? text : optionLabel(translate, resource, name, code);
}

export function problemMessage(translate: Translate, problem: Problem, resource?: string): string {
  const keys = [`errors.${problem.code}`, 'errors.unknownApiError'];
  const namesField = translate(keys, { skipInterpolation: true }).includes('{{field}}');
  const isNamed = namesField && problem.field !== undefined && problem.code !== 'unknownField';
  const entity = problem.params?.entity;
  // Values that are refused together are all named, since none is wrong alone.
  const names = problem.params?.fields?.toString().split(',') ?? [problem.field ?? ''];
  const label = problem.params?.label?.toString();
  const field = isNamed
    ? (label ?? names.map((name) => fieldLabel(translate, resource, name)).join(' + '))
    : problem.field;
  // The name goes in last, since a custom field's label may itself look like a placeholder.
  const values = {
    ...problem.params,
    entity: entity && translate([`resources.${entity}.many`]),
    field: '\0',
  };
  return translate(keys, values).replaceAll('\0', () => field ?? '');
}

/** Refusals that were stored by their codes, as sentences. */
export function explanationText(translate: Translate, explanations: Structures['explanations']): string {
  return explanations.map(({ code, params }) => translate([`errors.${code}`], params)).join(' ');
}
