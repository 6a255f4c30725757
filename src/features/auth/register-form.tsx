import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { useRegister } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { NameInput } from '@/components/name-input';
import { NewPasswordFields } from '@/components/new-password-fields';
import { useAccountChecks } from '@/components/use-account-checks';
import { useCheckedForm } from '@/components/use-checked-form';
import { ApiError, errorMessage } from '@/client/api-error';
import { notify } from '@/client/toasts';
import { useIdempotencyKey } from '@/hooks/use-idempotency-key';
import { AuthCard, AuthLink, useAuthPath } from './auth-card';

export function RegisterForm(): ReactNode {
  const { t, i18n } = useTranslation();
  const navigate = useNavigate();
  const loginPath = useAuthPath('/login');
  const check = useAccountChecks();
  const form = useCheckedForm({ name: '', username: '', email: '', password: '', repeat_password: '' });
  const key = useIdempotencyKey();
  const register = useRegister({
    mutationOptions: {
      onSuccess: () => {
        notify('success', t('auth.register.success'));
        void navigate(loginPath);
      },
      onError: (error) => {
        key.settle(error);
        notify('error', errorMessage(error));
        if (error instanceof ApiError) form.reject(error.problem.field, error.message);
      },
    },
  });
  const { name, username, email, password, repeat_password } = form.values;
  const usernameBinding = form.bind('username');
  const emailBinding = form.bind('email');
  const submit = form.submit(
    [
      check.required('name', name),
      ...check.username(username),
      check.required('email', email),
      check.email(email),
      ...check.newPassword('password', password, repeat_password),
    ],
    () => register.mutate({ name, username, email, password, language: i18n.language, headers: key.headers }),
  );

  return (
    <AuthCard
      title={t('auth.register.title')}
      intro={t('auth.register.intro')}
      onSubmit={submit}
      footer={
        <>
          {t('auth.register.haveAccount')} <AuthLink to="/login">{t('auth.login.title')}</AuthLink>
        </>
      }
    >
      <NameInput form={form} />
      <TextField
        {...usernameBinding}
        label={t('fields.username')}
        autoComplete="username"
        slotProps={{ htmlInput: { autoCapitalize: 'none', spellCheck: false } }}
      />
      <TextField {...emailBinding} type="email" label={t('fields.email')} autoComplete="email" />
      <NewPasswordFields
        label={t('fields.password')}
        password={form.bind('password')}
        repetition={form.bind('repeat_password')}
      />
      <Button type="submit" variant="contained" size="large" loading={register.isPending}>
        {t('auth.register.submit')}
      </Button>
    </AuthCard>
  );
}
