import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { errorMessage } from '@/client/api-error';
import { Spinner } from '@/components/spinner';
import { DEFAULT_DIGEST, type DigestFrequency } from '@/domain/digest';
import { useApiMutation } from '@/hooks/use-api';
import { AuthCard } from './auth-card';
import { MailedLinkLayout, useMailedToken } from './mailed-link';

/** Opening it stops the digest, with no login. A scanner that only fetches the link runs no script, and stops nothing. */
export function StopDigestPage(): ReactNode {
  const { t } = useTranslation();
  // An empty parameter counts as none, and this link must be refused as any other wrong one is.
  const token = useMailedToken() || '-';
  const { sendAsync, isBusy, error } = useApiMutation('POST /digest');
  const [was, setWas] = useState<DigestFrequency>();
  const [isResumed, setResumed] = useState(false);
  const hasAsked = useRef(false);
  // `error` shows a failure.
  const stop = (): void => void sendAsync({ query: { token } }).then((answer) => setWas(answer.was), String);
  const resume = (): void => {
    const digest = was === 'never' ? DEFAULT_DIGEST : was;
    void sendAsync({ query: { token, digest } }).then(() => setResumed(true), String);
  };
  useEffect(() => {
    if (!hasAsked.current) stop();
    hasAsked.current = true;
  });
  const state = isResumed ? 'resumed' : was && 'stopped';
  const isInvalid = error?.statusCode === 400;

  return (
    <MailedLinkLayout>
      <AuthCard title={t(`auth.digest.${state ?? 'title'}`)} intro={t('auth.digest.intro')}>
        {error && (
          <Alert severity="error">{isInvalid ? t('auth.digest.invalid') : errorMessage(error)}</Alert>
        )}
        {!state && !error && <Spinner />}
        {!state && error && !isInvalid && <Button onClick={stop}>{t('common.retry')}</Button>}
        {state === 'stopped' && (
          <Button onClick={resume} loading={isBusy} variant="outlined" size="large">
            {t('auth.digest.undo')}
          </Button>
        )}
        <Button component={Link} to="/profile" variant="contained" size="large">
          {t('auth.emailLink.onward')}
        </Button>
      </AuthCard>
    </MailedLinkLayout>
  );
}
