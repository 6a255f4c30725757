import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '@/components/confirm-dialog';
import type { Arrival } from './device-database';

interface DiscardButtonProps {
  /** Whether the server has the log, which decides what discarding can promise. */
  arrival?: Arrival;
  onDiscard: () => void;
  /** Says which log it is, where the dialog covers a list of them. */
  children?: ReactNode;
}

export function DiscardButton({ arrival = 'none', onDiscard, children }: DiscardButtonProps): ReactNode {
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
        message={t(`capture.discard.message.${arrival}`)}
        confirmLabel={t('capture.discard.action')}
        onConfirm={() => {
          setAsking(false);
          onDiscard();
        }}
        onClose={() => setAsking(false)}
      >
        {children}
      </ConfirmDialog>
    </>
  );
}
