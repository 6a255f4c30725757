import CloudUploadOutlined from '@mui/icons-material/CloudUploadOutlined';
import Chip from '@mui/material/Chip';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useBusiness } from '@/hooks/business-context';
import { captureRoute, TO_OUTBOX } from './capture-route';
import { showsInOutbox, useIsUnreadable, useLocalLogs } from './outbox/local-logs';
import { useUnsentAnswers } from './questions/local-answers';

/** Keeps the outbox in sight on every page, also where the menu is folded away. */
export function Indicator(): ReactNode {
  const { t } = useTranslation();
  const { id } = useBusiness();
  const unsent = [...(useLocalLogs(id)?.filter(showsInOutbox) ?? []), ...useUnsentAnswers(id)];
  const isUnreadable = useIsUnreadable();
  if (unsent.length === 0 && !isUnreadable) return null;
  return (
    <Chip
      clickable
      component={Link}
      to={captureRoute() + TO_OUTBOX}
      color={isUnreadable || unsent.some(({ state }) => state !== 'waiting') ? 'error' : 'warning'}
      icon={<CloudUploadOutlined fontSize="small" />}
      label={isUnreadable ? '?' : unsent.length}
      aria-label={
        isUnreadable ? t('capture.outbox.unreadable') : t('capture.outbox.title', { total: unsent.length })
      }
    />
  );
}
