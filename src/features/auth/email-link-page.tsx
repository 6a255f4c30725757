import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useMatch } from 'react-router';
import { errorMessage } from '@/client/api-error';
import { Logo } from '@/components/logo';
import { useApiMutation } from '@/hooks/use-api';
import { AuthCard } from './auth-card';

/** Where a mailed link verifies an email or confirms its change. It takes a click, because mail scanners open links. */
export function EmailLinkPage(): ReactNode {
  const { t } = useTranslation();
  const purpose = useMatch('/verify-email') ? 'verify' : 'confirm';
  // Mail programs may append parameters of their own to the link.
  const [token = ''] = useLocation().search.slice(1).split(/[&=]/);
  const { send, isBusy, isDone, error } = useApiMutation('POST /auth/confirm-email');
  const isInvalid = token === '' || error?.statusCode === 400;
  return (
    <Stack
      component="main"
      spacing={5}
      sx={{ maxWidth: 430, minHeight: '100dvh', mx: 'auto', p: 2.5, justifyContent: 'center' }}
    >
      <Logo />
      <AuthCard
        title={t(`auth.emailLink.${purpose}.${isDone ? 'doneTitle' : 'title'}`)}
        intro={isDone || isInvalid ? undefined : t(`auth.emailLink.${purpose}.intro`)}
      >
        {isDone && <Alert severity="success">{t(`auth.emailLink.${purpose}.done`)}</Alert>}
        {(isInvalid || error) && (
          <Alert severity="error">{isInvalid ? t('auth.emailLink.invalid') : errorMessage(error)}</Alert>
        )}
        {isInvalid || isDone ? (
          <Button component={Link} to={isInvalid ? '/profile' : '/'} variant="contained" size="large">
            {t('auth.emailLink.onward')}
          </Button>
        ) : (
          <Button onClick={() => send({ body: { token } })} loading={isBusy} variant="contained" size="large">
            {t(`auth.emailLink.${purpose}.action`)}
          </Button>
        )}
      </AuthCard>
    </Stack>
  );
}
