import { useTranslation } from 'react-i18next';
import { useBusiness, useViewer } from '@/hooks/business-context';
import { notify } from '@/client/toasts';
import { useMay } from '@/hooks/use-may';
import { useNotificationEvent } from '@/hooks/use-notification-event';
import { fuelLogs } from '@/resources/fuel-logs';

/** Tells a reviewer that someone else's log has been flagged. */
export function Background(): null {
  const { t } = useTranslation();
  const { id } = useBusiness();
  const viewer = useViewer();
  const isReviewer = useMay(fuelLogs, 'review');
  useNotificationEvent('logFlagged', ({ businessId, actorId, vehicle }) => {
    if (businessId !== id || actorId === viewer.userId || !isReviewer) return;
    notify('warning', t('menu.flagged', { vehicle: String(vehicle) }));
  });
  return null;
}
