import type { NotificationProvider } from '@refinedev/core';
import { problemMessage } from '@/schema/wording';
import { translate } from './i18n';
import { createStore } from './store';
import { upgradePrompt } from './upgrade-prompt';

export type Severity = 'success' | 'error' | 'warning' | 'info';

export interface Toast {
  id: number;
  key?: string;
  severity: Severity;
  text: string;
  /** Milliseconds on screen. */
  duration: number;
}

const DEFAULT_DURATION = 3000;

/** The toast on screen. A new one takes its place. */
export const currentToast = createStore<Toast | undefined>(undefined);

let count = 0;

function show(toast: Omit<Toast, 'id'>): void {
  const refusal = upgradePrompt.get();
  if (refusal && toast.text === problemMessage(translate, refusal)) return;
  currentToast.set({ ...toast, id: ++count });
}

/** Shows a toast from anywhere, also of the two severities that Refine's `open` lacks. */
export function notify(severity: Severity, text: string, duration = DEFAULT_DURATION): void {
  show({ severity, text, duration });
}

export const notificationProvider: NotificationProvider = {
  open: ({ key, type, message, description }) => {
    // Refine's own toast for a failed logout: the logout dialog says so itself.
    if (key === 'useLogout-error') return;
    const text = [message, description].filter(Boolean).join('\n');
    show({ key, severity: type === 'progress' ? 'info' : type, text, duration: DEFAULT_DURATION });
  },
  close: (key) => {
    if (currentToast.get()?.key === key) currentToast.set(undefined);
  },
};
