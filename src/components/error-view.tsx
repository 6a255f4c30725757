import ErrorOutline from '@mui/icons-material/ErrorOutline';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from './action-button';
import { MessageView } from './message-view';

interface ErrorViewProps {
  title?: string;
  message?: string;
  /** Without it, the button reloads the page. */
  onRetry?: () => void;
}

export function ErrorView({ title, message, onRetry }: ErrorViewProps): ReactNode {
  const { t } = useTranslation();
  return (
    <MessageView
      icon={<ErrorOutline fontSize="large" />}
      title={title ?? t('common.error.title')}
      message={message ?? t('common.error.message')}
    >
      <ActionButton action="refresh" onClick={() => (onRetry ? onRetry() : window.location.reload())}>
        {t(onRetry ? 'common.retry' : 'common.reload')}
      </ActionButton>
    </MessageView>
  );
}
