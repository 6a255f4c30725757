import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { useForgotPassword } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { useAccountChecks } from '@/components/use-account-checks';
import { useCheckedForm } from '@/components/use-checked-form';
import { errorMessage } from '@/client/api-error';
import { notify } from '@/client/toasts';
import { AuthCard, AuthLink, useAuthPath } from './auth-card';

export function ForgotPasswordForm(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const loginPath = useAuthPath('/login');
  const check = useAccountChecks();
  const form = useCheckedForm({ email: '' });
  const request = useForgotPassword({
    mutationOptions: {
      onSuccess: () => {
        notify('success', t('auth.forgot.success'));
        void navigate(loginPath);
      },
      onError: (error) => notify('error', errorMessage(error)),
    },
  });
  const email = form.values.email.trim();

  return (
    <AuthCard
      title={t('auth.forgot.title')}
      intro={t('auth.forgot.intro')}
      onSubmit={form.submit(
        [['email', email !== '', t('auth.forgot.emailRequired')], check.email(email)],
        () => request.mutate({ email }),
      )}
      footer={<AuthLink to="/login">{t('auth.backToLogin')}</AuthLink>}
    >
      <TextField {...form.bind('email')} type="email" label={t('fields.email')} autoComplete="email" />
      <Button type="submit" variant="contained" size="large" loading={request.isPending}>
        {t('auth.forgot.submit')}
      </Button>
    </AuthCard>
  );
}
