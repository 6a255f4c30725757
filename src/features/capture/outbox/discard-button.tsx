import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '@/components/confirm-dialog';

export function DiscardButton({ onDiscard }: { onDiscard: () => void }): ReactNode {
  const { t } = useTranslation();
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button color="error" onClick={() => setAsking(true)}>
        {t('capture.discard.action')}
      </Button>
      <ConfirmDialog
        open={isAsking}
        danger
        title={t('capture.discard.title')}
        message={t('capture.discard.message')}
        confirmLabel={t('capture.discard.action')}
        onConfirm={() => {
          setAsking(false);
          onDiscard();
        }}
        onClose={() => setAsking(false)}
      />
    </>
  );
}
