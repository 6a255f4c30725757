import { useDataProvider } from '@refinedev/core';
import { useEffect, useRef, useState } from 'react';
import { newProgressId } from '@/crud/download/progress-id';
import type { ImportOptions, ImportProgress } from '@/domain/import/contract';
import { useBusinessUrl } from '@/hooks/business-context';
import { useIdempotencyKey } from '@/hooks/use-idempotency-key';
import { useNotificationEvent } from '@/hooks/use-notification-event';

export interface Progress {
  stage: 'sending' | ImportProgress['stage'];
  /** From 0 to 1, within the stage. */
  fraction?: number;
}

export interface ImportCall {
  /** Stops any call that is under way. It answers `undefined` if it is stopped itself. */
  send: <Data>(
    path: string,
    file: File,
    options: ImportOptions,
    blob?: boolean,
  ) => Promise<Answer<Data> | undefined>;
  cancel: () => void;
  /** Set while a call is under way. */
  progress: Progress | undefined;
}

interface Answer<Data> {
  data: Data;
  fileName?: string;
}

/** Sends a file, and follows it: the upload by the browser's account, and the rest by the server's. */
export function useImportCall(): ImportCall {
  const provider = useDataProvider();
  const businessUrl = useBusinessUrl();
  const key = useIdempotencyKey();
  const running = useRef<{ progressId: string; controller: AbortController }>(undefined);
  const [progress, setProgress] = useState<Progress>();
  const cancel = (): void => running.current?.controller.abort();

  useEffect(() => cancel, []);
  useNotificationEvent('importProgress', (notification) => {
    const { progressId, stage, done, total } = notification as unknown as ImportProgress;
    if (progressId === running.current?.progressId)
      setProgress({ stage, fraction: total > 0 ? done / total : undefined });
  });

  function followUpload(fraction: number | undefined): void {
    setProgress((current) => {
      if (current?.stage !== 'sending') return current;
      return fraction === 1 ? { stage: 'reading' } : { stage: 'sending', fraction };
    });
  }

  async function send<Data>(
    path: string,
    file: File,
    options: ImportOptions,
    blob = false,
  ): Promise<Answer<Data> | undefined> {
    cancel();
    const call = { progressId: newProgressId(), controller: new AbortController() };
    const { signal } = call.controller;
    running.current = call;
    setProgress({ stage: 'sending' });
    const stores = !options.dryRun && !blob;
    try {
      const answer = await provider().custom?.({
        url: businessUrl(`import/${path}`),
        method: 'post',
        headers: stores ? key.headers : undefined,
        payload: { ...options, progressId: call.progressId, file },
        meta: { blob, signal, onProgress: followUpload },
      });
      // A trial shows what is already stored, so the import that follows it is a new one.
      if (!blob) key.renew();
      return signal.aborted ? undefined : (answer as Answer<Data>);
    } catch (error) {
      key.settle(error);
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      if (running.current === call) {
        running.current = undefined;
        setProgress(undefined);
      }
    }
  }

  return { send, cancel, progress };
}
