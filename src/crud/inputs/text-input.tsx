import TextField from '@mui/material/TextField';
import type { InputHTMLAttributes, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PasswordChecklist } from '@/components/password-checklist';
import { PasswordInput } from '@/components/password-input';
import type { FieldOf, TextOptions } from '@/schema/field-types';
import { asText, type InputProps } from './input-props';
import { MonthInput } from './month-input';
import { CurrencyInput, ServerSuggestedInput, TimeZoneInput } from './suggested-input';

function NewPasswordInput({ value, stored, onChange, presentation }: InputProps): ReactElement {
  const { t } = useTranslation();
  const password = asText(value);
  const isKept = stored !== undefined && password === '';
  return (
    <div>
      <PasswordInput
        {...presentation}
        autoComplete="new-password"
        helperText={presentation.helperText ?? (isKept && t('crud.form.keepPassword'))}
        value={password}
        onChange={({ target }) => onChange(target.value)}
      />
      {!isKept && <PasswordChecklist password={password} />}
    </div>
  );
}

const LITERAL = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false };

const KEYBOARDS: Partial<Record<NonNullable<TextOptions['format']>, InputHTMLAttributes<HTMLInputElement>>> =
  {
    email: { ...LITERAL, inputMode: 'email' },
    username: LITERAL,
    phone: { inputMode: 'tel' },
    personName: { autoCapitalize: 'words' },
    plate: {
      ...LITERAL,
      autoCapitalize: 'characters',
      style: { textTransform: 'uppercase', fontWeight: 700, letterSpacing: '0.06em' },
    },
  };

export function TextInput(props: InputProps<FieldOf<'text'>>): ReactElement {
  const { field, value, onChange, presentation } = props;
  if (field.format === 'password') return <NewPasswordInput {...props} />;
  if (field.format === 'currency') return <CurrencyInput {...props} />;
  if (field.format === 'timeZone') return <TimeZoneInput {...props} />;
  if (field.format === 'month') return <MonthInput {...props} />;
  if (field.suggestions) return <ServerSuggestedInput path={field.suggestions} {...props} />;

  return (
    <TextField
      {...presentation}
      autoComplete="off"
      {...(field.multiline && { multiline: true, minRows: 2, maxRows: 8 })}
      value={asText(value)}
      onChange={({ target }) => onChange(target.value)}
      slotProps={{ htmlInput: field.format && KEYBOARDS[field.format] }}
    />
  );
}
