import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useMatch } from 'react-router';
import { errorMessage } from '@/client/api-error';
import { useApiMutation } from '@/hooks/use-api';
import { AuthCard } from './auth-card';
import { MailedLinkLayout, useMailedToken } from './mailed-link';

/** Where a mailed link verifies an email or confirms its change. It takes a click, because mail scanners open links. */
export function EmailLinkPage(): ReactNode {
  const { t } = useTranslation();
  const purpose = useMatch('/verify-email') ? 'verify' : 'confirm';
  const token = useMailedToken();
  const { send, isBusy, isDone, error } = useApiMutation('POST /auth/confirm-email');
  const isInvalid = token === '' || error?.statusCode === 400;
  return (
    <MailedLinkLayout>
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
    </MailedLinkLayout>
  );
}
