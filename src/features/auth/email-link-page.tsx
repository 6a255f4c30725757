import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useCustomMutation } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useMatch } from 'react-router';
import { errorMessage, type ApiError } from '@/client/api-error';
import { Logo } from '@/components/logo';
import { AuthCard } from './auth-card';

/** Where a mailed link verifies an email or confirms its change. It takes a click, because mail scanners open links. */
export function EmailLinkPage(): ReactNode {
  const { t } = useTranslation();
  const purpose = useMatch('/verify-email') ? 'verify' : 'confirm';
  // Mail programs may append parameters of their own to the link.
  const [token = ''] = useLocation().search.slice(1).split(/[&=]/);
  const { mutate, mutation } = useCustomMutation<object, ApiError>();
  const isInvalid = token === '' || mutation.error?.statusCode === 400;
  const send = (): void =>
    mutate({ url: '/auth/confirm-email', method: 'post', values: { token }, errorNotification: false });
  return (
    <Stack
      component="main"
      spacing={5}
      sx={{ maxWidth: 430, minHeight: '100dvh', mx: 'auto', p: 2.5, justifyContent: 'center' }}
    >
      <Logo />
      <AuthCard title={t(`auth.emailLink.${purpose}.title`)} intro={t(`auth.emailLink.${purpose}.intro`)}>
        {mutation.isSuccess && <Alert severity="success">{t(`auth.emailLink.${purpose}.done`)}</Alert>}
        {(isInvalid || mutation.isError) && (
          <Alert severity="error">
            {isInvalid ? t('auth.emailLink.invalid') : errorMessage(mutation.error)}
          </Alert>
        )}
        {isInvalid || mutation.isSuccess ? (
          <Button component={Link} to={isInvalid ? '/profile' : '/'} variant="contained" size="large">
            {t('auth.emailLink.onward')}
          </Button>
        ) : (
          <Button onClick={send} loading={mutation.isPending} variant="contained" size="large">
            {t(`auth.emailLink.${purpose}.action`)}
          </Button>
        )}
      </AuthCard>
    </Stack>
  );
}
