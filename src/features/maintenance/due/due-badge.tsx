import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CountBadge } from '@/components/count-badge';
import { useDue } from './use-due';

export function DueBadge(): ReactNode {
  const { t } = useTranslation();
  const count = useDue({ pageSize: 1 }, { followsLogs: false }).answer?.total ?? 0;
  return <CountBadge count={count} label={t('menu.toDo', { count })} />;
}
