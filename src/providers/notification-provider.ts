import type { NotificationProvider } from '@refinedev/core';
import { currentToast, notify } from '@/client/toasts';

export const notificationProvider: NotificationProvider = {
  open: ({ key, type, message, description }) => {
    // Refine's own toast for a failed logout: the logout dialog says so itself.
    if (key === 'useLogout-error') return;
    const text = [message, description].filter(Boolean).join('\n');
    notify(type === 'progress' ? 'info' : type, text, undefined, key);
  },
  close: (key) => {
    if (currentToast.get()?.key === key) currentToast.set(undefined);
  },
};
