import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PasswordChecklist } from '@/components/password-checklist';
import { PasswordInput } from '@/components/password-input';
import { asText, type InputProps } from './input-props';

export function NewPasswordInput({ value, stored, onChange, presentation }: InputProps): ReactElement {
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
