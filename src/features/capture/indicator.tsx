import CloudUploadOutlined from '@mui/icons-material/CloudUploadOutlined';
import Chip from '@mui/material/Chip';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useBusiness } from '@/providers/business-context';
import { captureRoute } from './capture-route';
import { isUnsent, useLocalLogs } from './outbox/local-logs';

/** Keeps the outbox in sight on every page, also where the menu is folded away. */
export function Indicator(): ReactNode {
  const { t } = useTranslation();
  const logs = useLocalLogs(useBusiness().id)?.filter(isUnsent) ?? [];
  if (logs.length === 0) return null;
  return (
    <Chip
      clickable
      component={Link}
      to={captureRoute()}
      color={logs.some(({ state }) => state === 'refused') ? 'error' : 'warning'}
      icon={<CloudUploadOutlined fontSize="small" />}
      label={logs.length}
      aria-label={t('capture.outbox.title', { total: logs.length })}
    />
  );
}
