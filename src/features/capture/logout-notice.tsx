import Alert from '@mui/material/Alert';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isUnsent, useIsUnreadable, useLocalLogs } from './outbox/local-logs';
import { useUnsentAnswers } from './questions/local-answers';

export function LogoutNotice(): ReactNode {
  const { t } = useTranslation();
  const count = useLocalLogs()?.filter(isUnsent).length ?? 0;
  const total = useUnsentAnswers().length;
  if (useIsUnreadable()) return <Alert severity="warning">{t('capture.outbox.unreadable')}</Alert>;
  return (
    <>
      {count > 0 && <Alert severity="warning">{t('capture.outbox.logout', { count })}</Alert>}
      {total > 0 && <Alert severity="warning">{t('capture.outbox.answersAtLogout', { total })}</Alert>}
    </>
  );
}
