import type { Ref } from 'react';
import type { Problem } from '@/domain/problem';
import { readingsOf } from '@/domain/typed-number';
import type { Field } from '@/schema/field-types';
import type { NamedField } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { AnyRow, Values } from '@/schema/row';

/** How an input presents itself, named as MUI's text field takes it. */
export interface Presentation {
  label: string;
  required?: boolean;
  disabled?: boolean;
  autoFocus?: boolean;
  error?: boolean;
  helperText?: string;
  /** What takes the focus when the field is refused. */
  inputRef?: Ref<HTMLInputElement>;
}

export interface InputProps<Declared extends Field = Field> {
  resource: Resource;
  name: string;
  field: Declared;
  /** As on the wire, `null` when blank. What cannot be read stays text, for validation to refuse. */
  value: unknown;
  onChange: (value: unknown) => void;
  presentation: Presentation;
  /** All of the form's values. */
  values: Values;
  /** The row being edited. */
  stored?: AnyRow;
}

export function asText(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

/** The ids that a reference or a links field holds. */
export function asIds(value: unknown): string[] {
  return [value].flat().filter((id) => typeof id === 'string');
}

/** The first number box that still holds text: it is no number, or its two readings wait for an answer. */
export function findUnreadNumber(fields: NamedField[], values: Values): Problem | undefined {
  const [field] =
    fields.find(([name, { kind }]) => (kind === 'quantity' || kind === 'integer') && asText(values[name])) ??
    [];
  if (field === undefined) return undefined;
  return { code: readingsOf(asText(values[field])) ? 'unclearNumber' : 'notANumber', field };
}

/** The first required custom field that is blank. Only forms ask for these, so no validator does. A switch is never blank. */
export function findMissingCustom(fields: NamedField[], values: Values): Problem | undefined {
  const isBlank = (value: unknown): boolean =>
    typeof value === 'string' ? !value.trim() : (value ?? null) === null;
  const [field] =
    fields.find(
      ([name, { kind, custom }]) => custom?.required && kind !== 'boolean' && isBlank(values[name]),
    ) ?? [];
  return field === undefined ? undefined : { code: 'required', field };
}
