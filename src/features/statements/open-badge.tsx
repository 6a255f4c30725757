import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { CountBadge } from '@/components/count-badge';
import { useApiQuery } from '@/hooks/use-api';
import { charges } from '@/resources/charges';

export function OpenBadge(): ReactElement {
  const { t } = useTranslation();
  const count = useApiQuery('GET ./statement/count', {}, { live: [charges.name] }).data?.count ?? 0;
  return <CountBadge count={count} label={t('menu.toSettle', { count })} />;
}
