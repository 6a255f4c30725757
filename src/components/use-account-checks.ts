import { useTranslation } from 'react-i18next';
import { isEmail, isStrongPassword, isUsername, USERNAME_LENGTH } from '@/domain/credentials';
import type { Messages } from '@locales/messages';
import type { Check } from './use-checked-form';

interface AccountChecks {
  required: <Name extends keyof Messages['fields']>(field: Name, value: string) => Check<Name>;
  username: (value: string) => Check<'username'>[];
  email: (value: string) => Check<'email'>;
  /** A new password and its repetition. */
  newPassword: <Name extends 'password' | 'newPassword'>(
    field: Name,
    value: string,
    repeated: string,
  ) => Check<Name | 'repeat_password'>[];
}

/** The checks that sign-up, password reset and the profile have in common. */
export function useAccountChecks(): AccountChecks {
  const { t } = useTranslation();
  const missing = (field: keyof Messages['fields']): string =>
    t('errors.required', { field: t(`fields.${field}`) });
  const { min } = USERNAME_LENGTH;
  return {
    required: (field, value) => [field, value.trim() !== '', missing(field)],
    username: (value) => [
      ['username', value.trim() !== '', missing('username')],
      ['username', value.trim().length >= min, t('errors.tooShort', { field: t('fields.username'), min })],
      ['username', isUsername(value.trim()), t('errors.invalidUsername')],
    ],
    email: (value) => ['email', value === '' || isEmail(value.trim()), t('errors.invalidEmail')],
    newPassword: (field, value, repeated) => [
      [field, value !== '', missing(field)],
      [field, isStrongPassword(value), t('errors.weakPassword')],
      ['repeat_password', repeated !== '', t('errors.required', { field: t('auth.repeatPassword') })],
      ['repeat_password', repeated === value, t('auth.passwordsDiffer')],
    ],
  };
}
