import { useTranslation } from 'react-i18next';
import { useBusiness, useViewer } from '@/hooks/business-context';
import { notify } from '@/client/toasts';
import { useNotificationEvent } from '@/hooks/use-notification-event';
import { mayReview } from './may-review';

/** Tells a reviewer that someone else's log has been flagged. */
export function Background(): null {
  const { t } = useTranslation();
  const { id } = useBusiness();
  const viewer = useViewer();
  useNotificationEvent('logFlagged', ({ businessId, actorId, vehicle }) => {
    if (businessId !== id || actorId === viewer.userId || !mayReview(viewer)) return;
    notify('warning', t('review.flagged', { vehicle: String(vehicle) }));
  });
  return null;
}
