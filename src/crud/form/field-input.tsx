import { Fragment, Suspense, useEffect, useRef, type ComponentType, type ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { useAdditions } from '@/crud/extensions/use-additions';
import { KindInput } from '@/crud/field-kinds';
import type { InputProps } from '@/crud/inputs/input-props';
import { useWording } from '@/crud/use-wording';
import { useTranslate } from '@/hooks/use-translate';
import type { Field } from '@/schema/field-types';
import { fieldNamed, isRequired } from '@/schema/fields';
import type { ResourceFormState } from './use-resource-form';

function mustBeFilled(name: string, field: Field, { stored, values }: ResourceFormState): boolean {
  if (field.custom) return field.custom.required;
  if (!isRequired(field, values)) return false;
  if (!stored) return true;
  return field.transient ? field.on === 'update' : stored[name] !== null;
}

interface FieldInputProps {
  form: ResourceFormState;
  name: string;
  /** In place of the input that the field has. */
  Replacement?: ComponentType<InputProps>;
  /** An input that is still loading holds up the nearest `Suspense`, as in a `SteadySlot`, and leaves no gap to fill. */
  isSteady?: boolean;
}

/** One field of a form, with its label, its lock and its refusal. */
export function FieldInput({ form, name, Replacement, isSteady }: FieldInputProps): ReactElement {
  const { resource, stored, values } = form;
  const translate = useTranslate();
  const wording = useWording(resource, { ...stored, ...values });
  const { inputs, lockReasons } = useAdditions(resource);
  const { value, onChange } = useController({ name, control: form.control }).field;
  const inputRef = useRef<HTMLInputElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const field = fieldNamed(resource, name);
  const problem = form.problem?.field === name ? form.problem : undefined;
  const lock = form.locks[name];
  const reasonOf = (locked: string): string => lockReasons[locked] ?? `errors.${form.locks[locked]}`;
  // Fields that are locked for one reason give it once, under the first that is not an image.
  const isFirstLocked =
    form.fields.find(
      ([other, { kind }]) => kind !== 'image' && form.locks[other] && reasonOf(other) === reasonOf(name),
    )?.[0] === name;
  const Input = Replacement ?? inputs[name] ?? KindInput;
  const Boundary = isSteady ? Fragment : Suspense;

  useEffect(() => {
    if (!problem) return;
    inputRef.current?.focus();
    // Focus alone can leave it, or its message, under the form's buttons.
    frame.current?.scrollIntoView({ block: 'center' });
  }, [problem]);

  return (
    <div ref={frame}>
      <Boundary>
        <Input
          {...{ resource, name, field, value, values, stored }}
          onChange={(next) => {
            onChange(next);
            if (problem) form.setProblem(undefined);
          }}
          presentation={{
            label: wording.field(name),
            required: mustBeFilled(name, field, form),
            disabled: lock !== undefined,
            error: problem !== undefined,
            helperText: problem
              ? wording.problem(problem)
              : lock && isFirstLocked
                ? translate([reasonOf(name)])
                : undefined,
            inputRef,
          }}
        />
      </Boundary>
    </div>
  );
}
