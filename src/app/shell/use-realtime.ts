import { useInvalidate } from '@refinedev/core';
import { useEffect } from 'react';
import { useOptionalBusiness } from '@/hooks/business-context';
import { i18n } from '@/client/i18n';
import { liveEvents } from '@/client/live-events';
import { notify } from '@/client/toasts';
import { enterBusinessRoom, startRealtime } from '@/client/realtime';
import { inBackground, refreshAccount, refreshBusiness } from '@/client/session-sync';
import { useNotificationEvent } from '@/hooks/use-notification-event';
import { businesses } from '@/resources/businesses';

/** Keeps the socket in this tab's business, and the session in step with what it hears. */
export function useRealtime(): void {
  const businessId = useOptionalBusiness()?.id;
  const invalidate = useInvalidate();

  useEffect(() => {
    startRealtime();
    if (!businessId) return;
    const stops = [
      enterBusinessRoom(businessId),
      liveEvents.joined.listen(() => inBackground(refreshBusiness)),
      liveEvents.message.listen(({ resource }) => {
        if (resource === businesses.name) inBackground(refreshBusiness);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [businessId]);

  useNotificationEvent('invited', () => {
    if (businessId) notify('info', i18n.t('menu.invited'));
  });
  useNotificationEvent('accountChanged', () => inBackground(refreshAccount));
  useNotificationEvent('rightsChanged', (notification) => {
    if (businessId && notification.businessId !== businessId) return;
    inBackground(async () => {
      // Receiving a business changes the account's type too.
      await Promise.all([refreshBusiness(), refreshAccount()]);
      await invalidate({ invalidates: ['all'] });
    });
  });
}
