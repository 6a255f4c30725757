import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { useLogout, useUpdatePassword } from '@refinedev/core';
import { useContext, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useNavigate } from 'react-router';
import { ErrorView } from '@/components/error-view';
import { NewPasswordFields } from '@/components/new-password-fields';
import { Spinner } from '@/components/spinner';
import { useAccountChecks } from '@/components/use-account-checks';
import { useCheckedForm } from '@/components/use-checked-form';
import { ApiError, errorMessage } from '@/client/api-error';
import { WorkspaceContext } from '@/hooks/business-context';
import { notify } from '@/client/toasts';
import { closeSession, sessionStore } from '@/client/session';
import { fetchSession } from '@/client/session-sync';
import { createStore, useStore } from '@/client/store';
import { useApiQuery } from '@/hooks/use-api';
import { AuthCard, AuthLink } from './auth-card';

/** Kept outside the page, which starts afresh when the new password ends the session of this very device. */
const spentToken = createStore<string | undefined>(undefined);

function onReset(token: string): void {
  spentToken.set(token);
  if (!sessionStore.get()) return;
  fetchSession().catch((error: unknown) => {
    if (error instanceof ApiError && error.statusCode === 401) closeSession();
  });
}

/** Both outcomes lead to a page for signed-out visitors, so whoever is signed in here is logged out first. */
function Outcome({ kind, to }: { kind: 'invalid' | 'done'; to: string }): ReactNode {
  const { t } = useTranslation();
  const { account } = useContext(WorkspaceContext);
  const navigate = useNavigate();
  const logout = useLogout();
  function logOutAndGo(): void {
    logout.mutateAsync().then(
      () => navigate(to),
      () => notify('error', t('shell.logout.failed')),
    );
  }
  const action = account ? { onClick: logOutAndGo, loading: logout.isPending } : { component: Link, to };
  return (
    <AuthCard
      title={t(`auth.reset.${kind}.title`)}
      intro={t(`auth.reset.${kind}.message`)}
      footer={account && <AuthLink to="/">{t('auth.reset.stay', { name: account.name })}</AuthLink>}
    >
      {account && <Alert severity="info">{t('auth.reset.signedIn', { name: account.name })}</Alert>}
      <Button {...action} variant="contained" size="large">
        {t(`auth.reset.${kind}.action`)}
      </Button>
    </AuthCard>
  );
}

export function ResetPassword(): ReactNode {
  const { t } = useTranslation();
  // Mail programs may append parameters of their own to the link.
  const [token = ''] = useLocation().search.slice(1).split(/[&=]/);
  const isDone = useStore(spentToken) === token;
  const check = useAccountChecks();
  const form = useCheckedForm({ newPassword: '', repeat_password: '' });
  const { state: verification } = useApiQuery(
    'POST /auth/verify-token',
    { body: { token } },
    { enabled: token !== '' && !isDone, refetchOnReconnect: false },
  );
  const reset = useUpdatePassword<{ password?: string; token: string; newPassword: string }>({
    mutationOptions: {
      onSuccess: () => onReset(token),
      onError: (error) => notify('error', errorMessage(error)),
    },
  });
  const { newPassword, repeat_password } = form.values;

  if (isDone) return <Outcome kind="done" to="/login" />;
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
