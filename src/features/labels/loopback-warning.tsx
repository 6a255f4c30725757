import Alert from '@mui/material/Alert';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isLoopback } from '@/domain/labels';

export function LoopbackWarning({ origin }: { origin: string | undefined }): ReactNode {
  const { t } = useTranslation();
  if (origin === undefined || !isLoopback(origin)) return null;
  return (
    <Alert severity="warning" sx={{ mb: 2 }}>
      {t('labels.loopback', { origin })}
    </Alert>
  );
}
