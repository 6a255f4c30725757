import { useRef, useState, type ChangeEvent, type FormEvent } from 'react';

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

export interface CheckedForm<Name extends string> {
  values: Record<Name, string>;
  isDirty: boolean;
  /** The props of the field's text input. */
  bind: (field: Name) => TextBinding;
  setValue: (field: Name, value: string) => void;
  /** Shows a message under a field and focuses it. False if the form has no such field. */
  reject: (field: string | undefined, message: string) => boolean;
  /** Reports the first failing check, or else sends. */
  submit: (checks: Check<Name>[], send: () => void) => (event?: FormEvent) => void;
  reset: () => void;
}

/** A small form of text fields that no declaration describes. It is light enough for the login page. */
export function useCheckedForm<Name extends string>(initial: Record<Name, string>): CheckedForm<Name> {
  const [typed, setTyped] = useState<Partial<Record<Name, string>>>({});
  const [fault, setFault] = useState<{ field: string; message: string }>();
  const inputs = useRef(new Map<string, HTMLInputElement | null>());
  const values = { ...initial, ...typed };

  function setValue(field: Name, value: string): void {
    setTyped((previous) => ({ ...previous, [field]: value }));
    setFault(undefined);
  }

  function reject(field: string | undefined, message: string): boolean {
    const input = inputs.current.get(field ?? '');
    if (!field || !input) return false;
    setFault({ field, message });
    input.focus();
    return true;
  }

  return {
    values,
    isDirty: (Object.keys(typed) as Name[]).some((field) => typed[field] !== initial[field]),
    setValue,
    reject,
    bind: (field) => ({
      name: field,
      value: values[field],
      error: fault?.field === field,
      helperText: fault?.field === field ? fault.message : undefined,
      inputRef: (input) => void inputs.current.set(field, input),
      onChange: ({ target }) => setValue(field, target.value),
    }),
    submit: (checks, send) => (event) => {
      event?.preventDefault();
      const failed = checks.find(([, passes]) => !passes);
      if (failed) reject(failed[0], failed[2]);
      else send();
    },
    reset: () => {
      setTyped({});
      setFault(undefined);
    },
  };
}
