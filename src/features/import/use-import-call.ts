import { useEffect, useRef, useState } from 'react';
import { newProgressId } from '@/crud/download/progress-id';
import { saveFile } from '@/crud/download/save-file';
import type { ImportOptions, ImportProgress, ImportReport } from '@/domain/import/contract';
import { useApiCall, type RequestOf, type Transfer } from '@/hooks/use-api';
import { useIdempotencyKey } from '@/hooks/use-idempotency-key';
import { useNotificationEvent } from '@/hooks/use-notification-event';

export interface Progress {
  stage: 'sending' | ImportProgress['stage'];
  /** From 0 to 1, within the stage. */
  fraction?: number;
}

export interface ImportCall {
  /** Stops any call that is under way. It answers `undefined` if it is stopped itself. */
  send: (file: File, options: ImportOptions) => Promise<{ data: ImportReport } | undefined>;
  /** Has the browser save the file's rows that have errors. */
  saveRejected: (file: File, options: ImportOptions) => Promise<void>;
  cancel: () => void;
  /** Set while a call is under way. */
  progress: Progress | undefined;
}

type Upload = RequestOf<'POST ./import/:resource'>;

/** Sends a file, and follows it: the browser reports the upload, and the server's notifications the rest. */
export function useImportCall(resource: string): ImportCall {
  const callApi = useApiCall();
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

  async function upload<Answer>(
    file: File,
    options: ImportOptions,
    post: (request: Upload, transfer: Transfer) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    cancel();
    const call = { progressId: newProgressId(), controller: new AbortController() };
    const { signal } = call.controller;
    running.current = call;
    setProgress({ stage: 'sending' });
    try {
      const body = { ...options, progressId: call.progressId, file };
      const answer = await post({ params: { resource }, body }, { signal, onProgress: followUpload });
      return signal.aborted ? undefined : answer;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      if (running.current === call) {
        running.current = undefined;
        setProgress(undefined);
      }
    }
  }

  return {
    cancel,
    progress,
    send: (file, options) =>
      upload(file, options, (request, transfer) => {
        const headers = options.dryRun ? undefined : key.headers;
        // A trial renews the key too: it shows what is already stored, so the import that follows it is a new one.
        return key.follow(callApi('POST ./import/:resource', request, { ...transfer, headers }));
      }),
    async saveRejected(file, options) {
      const answer = await upload(file, options, (request, transfer) =>
        callApi('POST ./import/:resource/rejected', request, { ...transfer, blob: true }),
      );
      if (answer) saveFile(answer.data as Blob, answer.fileName ?? '');
    },
  };
}
