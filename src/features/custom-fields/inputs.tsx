import TextField from '@mui/material/TextField';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { KindInput } from '@/crud/field-kinds';
import type { InputProps } from '@/crud/inputs/input-props';

function optionsIn(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}

type OptionsInputProps = Pick<InputProps, 'value' | 'onChange' | 'presentation' | 'stored'>;

/** One option to a line, so that a column of a spreadsheet can be pasted in. */
export function OptionsInput({ value, stored, onChange, presentation }: OptionsInputProps): ReactElement {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const lines = ((value ?? []) as string[]).join('\n');
  const hint = t(stored ? 'customFields.hints.storedOptions' : 'customFields.hints.options');
  return (
    <TextField
      {...presentation}
      multiline
      minRows={4}
      maxRows={12}
      helperText={presentation.helperText ?? hint}
      // Blank lines and spaces stay while they are being typed.
      value={optionsIn(typed).join('\n') === lines ? typed : lines}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(optionsIn(target.value));
      }}
    />
  );
}

function HintedInput({ hint, presentation, ...props }: InputProps & { hint: string }): ReactElement {
  return (
    <KindInput {...props} presentation={{ ...presentation, helperText: presentation.helperText ?? hint }} />
  );
}

export function KeyInput(props: InputProps): ReactElement {
  const { t } = useTranslation();
  return (
    <HintedInput
      {...props}
      hint={t(props.stored ? 'customFields.hints.storedKey' : 'customFields.hints.key')}
    />
  );
}

export function RequiredInput(props: InputProps): ReactElement {
  return <HintedInput {...props} hint={useTranslation().t('customFields.hints.required')} />;
}
