import type { BaseRecord, HttpError } from '@refinedev/core';
import { useForm, type UseFormProps, type UseFormReturnType } from '@refinedev/react-hook-form';
import { useRef, type ChangeEvent, type FormEvent } from 'react';
import { useWatch, type DefaultValues, type FieldValues, type Path } from 'react-hook-form';

/** A field, whether it passes, and what to say if not. */
export type Check<Name extends string> = [field: Name, passes: boolean, message: string];

export interface TextBinding {
  name: string;
  value: string;
  error: boolean;
  helperText: string | undefined;
  inputRef: (input: HTMLInputElement | null) => void;
  onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => void;
}

export interface Checks<Name extends string> {
  /** The props of the field's text input. */
  bind: (field: Name) => TextBinding;
  setText: (field: Name, text: string) => void;
  /** Shows a message under a field and focuses it. False if no such field is bound. */
  reject: (field: string | undefined, message: string) => boolean;
  /** Reports the first failing check, or else sends. */
  submit: (checks: Check<Name>[], send: () => void) => (event?: FormEvent) => void;
}

/** The one hook that holds a form: Refine's `useForm`, with its values watched and one message shown at a time. */
export function useCheckedForm<Values extends FieldValues, Row extends BaseRecord = BaseRecord>(
  initial: Values,
  options: UseFormProps<Row, HttpError, Values> = {},
): UseFormReturnType<Row, HttpError, Values> & Checks<Path<Values>> & { values: Values } {
  const form = useForm<Row, HttpError, Values>({
    ...options,
    defaultValues: initial as DefaultValues<Values>,
    refineCoreProps: {
      redirect: false,
      liveMode: 'off',
      // Refine would copy each fresh read of the row over what was typed, even a read made elsewhere.
      queryOptions: { enabled: false, queryKey: ['form'] },
      ...options.refineCoreProps,
    },
  });
  const values = useWatch({ control: form.control }) as Values;
  const inputs = useRef(new Map<string, HTMLInputElement | null>());

  function setText(field: Path<Values>, text: string): void {
    form.setValue(field, text as Values[string], { shouldDirty: true });
    form.clearErrors();
  }

  function reject(field: string | undefined, message: string): boolean {
    const input = inputs.current.get(field ?? '');
    if (!input) return false;
    form.clearErrors();
    form.setError(field as Path<Values>, { message });
    input.focus();
    return true;
  }

  return {
    ...form,
    values,
    setText,
    reject,
    bind: (field) => {
      const { error } = form.getFieldState(field, form.formState);
      return {
        name: field,
        value: values[field],
        error: error !== undefined,
        helperText: error?.message,
        inputRef: (input) => void inputs.current.set(field, input),
        onChange: ({ target }) => setText(field, target.value),
      };
    },
    submit: (checks, send) => (event) => {
      event?.preventDefault();
      const failed = checks.find(([, passes]) => !passes);
      if (failed) reject(failed[0], failed[2]);
      else send();
    },
  };
}
