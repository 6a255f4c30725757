import WrongLocationOutlined from '@mui/icons-material/WrongLocationOutlined';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from './action-button';
import { MessageView } from './message-view';
import { useDocumentTitle } from './use-document-title';

/** For a known route whose record does not exist. */
export function NotFound({ back = '/' }: { back?: string }): ReactNode {
  const { t } = useTranslation();
  useDocumentTitle(t('common.notFound.title'));
  return (
    <MessageView
      icon={<WrongLocationOutlined fontSize="large" />}
      title={t('common.notFound.title')}
      message={t('common.notFound.message')}
    >
      <ActionButton action="back" to={back} />
    </MessageView>
  );
}
