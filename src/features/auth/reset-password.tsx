import Button from '@mui/material/Button';
import { useCustom, useUpdatePassword } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { ErrorView } from '@/components/error-view';
import { NewPasswordFields } from '@/components/new-password-fields';
import { Spinner } from '@/components/spinner';
import { useAccountChecks } from '@/components/use-account-checks';
import { useCheckedForm } from '@/components/use-checked-form';
import { ApiError, errorMessage } from '@/providers/api-error';
import { notify } from '@/providers/notification-provider';
import { AuthCard, AuthLink } from './auth-card';

function Outcome({ kind, to }: { kind: 'invalid' | 'done'; to: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <AuthCard title={t(`auth.reset.${kind}.title`)} intro={t(`auth.reset.${kind}.message`)}>
      <Button component={Link} to={to} variant="contained" size="large">
        {t(`auth.reset.${kind}.action`)}
      </Button>
    </AuthCard>
  );
}

export function ResetPassword(): ReactNode {
  const { t } = useTranslation();
  // Mail programs may append parameters of their own to the link.
  const [token = ''] = useLocation().search.slice(1).split(/[&=]/);
  const check = useAccountChecks();
  const form = useCheckedForm({ newPassword: '', repeat_password: '' });
  const { query: verification } = useCustom<object, ApiError>({
    url: '/auth/verify-token',
    method: 'post',
    config: { payload: { token } },
    errorNotification: false,
    queryOptions: { enabled: token !== '', refetchOnReconnect: false },
  });
  const reset = useUpdatePassword<{ password?: string; token: string; newPassword: string }>({
    mutationOptions: { onError: (error) => notify('error', errorMessage(error)) },
  });
  const { newPassword, repeat_password } = form.values;

  if (reset.isSuccess) return <Outcome kind="done" to="/login" />;
  const wasRefused =
    reset.error instanceof ApiError && reset.error.refused && reset.error.problem.field !== 'newPassword';
  if (!token || wasRefused || verification.error?.statusCode === 400) {
    return <Outcome kind="invalid" to="/forgot-password" />;
  }
  if (verification.error) {
    return <ErrorView message={verification.error.message} onRetry={() => void verification.refetch()} />;
  }
  if (verification.isPending) return <Spinner />;

  return (
    <AuthCard
      title={t('auth.reset.title')}
      intro={t('auth.reset.intro')}
      onSubmit={form.submit(check.newPassword('newPassword', newPassword, repeat_password), () =>
        reset.mutate({ token, newPassword }),
      )}
      footer={<AuthLink to="/login">{t('auth.backToLogin')}</AuthLink>}
    >
      <NewPasswordFields
        label={t('fields.newPassword')}
        password={form.bind('newPassword')}
        repetition={form.bind('repeat_password')}
      />
      <Button type="submit" variant="contained" size="large" loading={reset.isPending}>
        {t('auth.reset.submit')}
      </Button>
    </AuthCard>
  );
}
