import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PasswordChecklist } from './password-checklist';
import { PasswordInput } from './password-input';
import type { TextBinding } from './use-checked-form';

interface NewPasswordFieldsProps {
  label: string;
  password: TextBinding;
  repetition: TextBinding;
}

/** A password with its live checklist, and its repetition. */
export function NewPasswordFields({ label, password, repetition }: NewPasswordFieldsProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <div>
        <PasswordInput {...password} label={label} autoComplete="new-password" />
        <PasswordChecklist password={password.value} />
      </div>
      <PasswordInput
        {...repetition}
        label={t('auth.repeatPassword')}
        autoComplete="new-password"
        disabled={password.value === ''}
      />
    </>
  );
}
