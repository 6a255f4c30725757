import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '@/components/confirm-dialog';
import type { OpenQuestion } from './use-questions';

export function QuestionDialog({
  question,
  confirmLabel,
}: {
  question: OpenQuestion;
  confirmLabel: string;
}): ReactElement {
  const { t } = useTranslation();
  return (
    <ConfirmDialog
      open
      title={t('common.question.title')}
      message={question.message}
      confirmLabel={confirmLabel}
      cancelLabel={t('common.question.back')}
      onConfirm={() => question.answer(true)}
      onClose={() => question.answer(false)}
    />
  );
}
