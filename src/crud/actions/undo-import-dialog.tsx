import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { useApiMutation } from '@/hooks/use-api';

interface UndoImportDialogProps {
  past: { id: string; fileName: string };
  /** What undoing it takes away. */
  message: string;
  onUndone: () => void;
  onClose: () => void;
}

export function UndoImportDialog({ past, message, onUndone, onClose }: UndoImportDialogProps): ReactElement {
  const { t } = useTranslation();
  const { sendAsync, isBusy, error } = useApiMutation('DELETE ./import/:id', {
    success: t('importing.past.undoneToast'),
    invalidates: 'all',
  });
  return (
    <ConfirmDialog
      open
      danger
      title={t('importing.past.undoTitle', { name: past.fileName })}
      message={message}
      confirmLabel={t('importing.past.undo')}
      busy={isBusy}
      error={error?.message}
      onConfirm={() => void sendAsync({ params: { id: past.id } }).then(onUndone, () => undefined)}
      onClose={onClose}
    />
  );
}
