import { useEffect, useRef, useState } from 'react';
import { errorMessage } from '@/client/api-error';
import { i18n } from '@/client/i18n';
import { notify } from '@/client/toasts';
import type { DownloadProgress } from '@/domain/downloads';
import type { DecimalMark } from '@/domain/import/contract';
import { useApiCall, type RequestOf, type RouteName, type Transfer } from '@/hooks/use-api';
import { useNotificationEvent } from '@/hooks/use-notification-event';

/** Tells one call's progress notifications from another's. A page without HTTPS has no `randomUUID`. */
export function newProgressId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** Long enough for the browser to have started saving, also after asking where. */
const URL_LIFETIME = 60_000;

/** Hands a file to the browser to save, and by default says so in a toast. */
export function saveFile(contents: Blob, name: string, { toast = true } = {}): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  if (toast) notify('success', i18n.t('exporting.saved', { name }));
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME);
}

/** Excel reads a CSV file by the computer's region, whatever language the app is in. The browser's is the best sign. */
export function systemDecimalMark(): DecimalMark {
  return (0.5).toLocaleString(navigator.language).includes(',') ? ',' : '.';
}

type Selection = Pick<Transfer, 'filters' | 'sorters'>;

export interface Download {
  /** Fetches a file and has the browser save it. The route must take a `progressId`. */
  start: <Name extends RouteName>(name: Name, request: NoInfer<RequestOf<Name>>, rows?: Selection) => void;
  cancel: () => void;
  isBusy: boolean;
  /** From 0 to 1, once it is known. */
  fraction: number | undefined;
}

/** One download at a time, which leaving the screen cancels. */
export function useDownload(): Download {
  const call = useApiCall();
  const running = useRef<{ progressId: string; controller: AbortController }>(undefined);
  const [progress, setProgress] = useState<{ fraction?: number }>();
  const cancel = (): void => running.current?.controller.abort();
  const advance = (fraction?: number): void => {
    if (fraction !== undefined) setProgress((current) => current && { fraction });
  };

  useEffect(() => cancel, []);
  useNotificationEvent('downloadProgress', (notification) => {
    const { progressId, fraction } = notification as DownloadProgress;
    if (progressId === running.current?.progressId) advance(fraction);
  });

  async function fetchFile<Name extends RouteName>(
    name: Name,
    request: RequestOf<Name>,
    rows?: Selection,
  ): Promise<void> {
    if (running.current) return;
    const controller = new AbortController();
    const progressId = newProgressId();
    running.current = { progressId, controller };
    setProgress({});
    try {
      const transfer = { ...rows, blob: true, signal: controller.signal, onProgress: advance, progressId };
      const { data, fileName } = await call(name, request, transfer);
      saveFile(data as Blob, fileName ?? '');
    } catch (error) {
      notify(controller.signal.aborted ? 'info' : 'error', errorMessage(error));
    } finally {
      running.current = undefined;
      setProgress(undefined);
    }
  }

  return {
    start: (name, request, rows) => void fetchFile(name, request, rows),
    cancel,
    isBusy: progress !== undefined,
    fraction: progress?.fraction,
  };
}
