import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CountBadge } from '@/components/count-badge';
import { useApiQuery } from '@/hooks/use-api';
import { useMay } from '@/hooks/use-may';
import { fuelLogs } from '@/resources/fuel-logs';

function Count(): ReactNode {
  const { t } = useTranslation();
  const count = useApiQuery('GET ./review/count', {}, { live: [fuelLogs.name] }).data?.count ?? 0;
  return <CountBadge count={count} label={t('menu.waiting', { count })} />;
}

export function QueueBadge(): ReactNode {
  return useMay(fuelLogs, 'review') && <Count />;
}
