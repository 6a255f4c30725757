import { useEffect, useEffectEvent } from 'react';
import type { LiveNotification } from '@/domain/live';
import { liveEvents } from '@/client/live-events';

/** Hears the socket's notifications of one code. They can be about any of the user's businesses. */
export function useNotificationEvent(code: string, handler: (notification: LiveNotification) => void): void {
  const handle = useEffectEvent(handler);
  useEffect(
    () =>
      liveEvents.notification.listen((notification) => {
        if (notification.code === code) handle(notification);
      }),
    [code],
  );
}
