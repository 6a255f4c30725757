import { useDataProvider, type CrudFilter, type CrudSort } from '@refinedev/core';
import { useEffect, useRef, useState } from 'react';
import type { DownloadProgress } from '@/domain/downloads';
import { errorMessage } from '@/client/api-error';
import { notify } from '@/client/toasts';
import { useNotificationEvent } from '@/hooks/use-notification-event';
import { newProgressId } from './progress-id';
import { saveFile } from './save-file';

export interface DownloadRequest {
  url: string;
  query?: object;
  filters?: CrudFilter[];
  sorters?: CrudSort[];
}

export interface Download {
  /** Fetches a file and has the browser save it. The route must take a `progressId`. */
  start: (request: DownloadRequest) => void;
  cancel: () => void;
  isBusy: boolean;
  /** From 0 to 1, once it is known. */
  fraction: number | undefined;
}

/** One download at a time, which leaving the screen cancels. */
export function useDownload(): Download {
  const provider = useDataProvider();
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

  async function fetchFile({ query, ...request }: DownloadRequest): Promise<void> {
    if (running.current) return;
    const controller = new AbortController();
    const progressId = newProgressId();
    running.current = { progressId, controller };
    setProgress({});
    try {
      const answer = await provider().custom?.({
        ...request,
        method: 'get',
        query: { ...query, progressId },
        meta: { blob: true, signal: controller.signal, onProgress: advance },
      });
      const { data, fileName } = answer as unknown as { data: Blob; fileName?: string };
      saveFile(data, fileName ?? '');
    } catch (error) {
      notify(controller.signal.aborted ? 'info' : 'error', errorMessage(error));
    } finally {
      running.current = undefined;
      setProgress(undefined);
    }
  }

  return {
    start: (request) => void fetchFile(request),
    cancel,
    isBusy: progress !== undefined,
    fraction: progress?.fraction,
  };
}
