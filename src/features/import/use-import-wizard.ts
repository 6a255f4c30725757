import { useInvalidate } from '@refinedev/core';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiError, errorMessage } from '@/client/api-error';
import { newProgressId, saveFile } from '@/crud/download/use-download';
import type { ImportOptions, ImportProgress, ImportReport } from '@/domain/import/contract';
import { inMegabytes, LIMITS } from '@/domain/limits';
import { useApiCall, type RequestOf, type Transfer } from '@/hooks/use-api';
import { useIdempotencyKey } from '@/hooks/use-idempotency-key';
import { useNotificationEvent } from '@/hooks/use-notification-event';
import { idValidator } from '@/schema/field-validator';
import type { Resource } from '@/schema/resource';
import { ID_HEADER } from '@/schema/sheet-columns';
import { isPasted } from './use-pasted-rows';

interface Progress {
  stage: 'sending' | ImportProgress['stage'];
  /** From 0 to 1, within the stage. */
  fraction?: number;
}

interface ImportCall {
  /** Stops any call that is under way. It answers `undefined` if it is stopped itself. */
  send: (files: File[], options: ImportOptions) => Promise<{ data: ImportReport } | undefined>;
  /** Has the browser save the file's rows that have errors. */
  saveRejected: (files: File[], options: ImportOptions) => Promise<void>;
  cancel: () => void;
  /** Set while a call is under way. */
  progress: Progress | undefined;
}

type Upload = RequestOf<'POST ./import/:resource'>;

/** Sends a file, and follows it: the browser reports the upload, and the server's notifications the rest. */
function useImportCall(resource: string): ImportCall {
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
    files: File[],
    options: ImportOptions,
    post: (request: Upload, transfer: Transfer) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    cancel();
    const call = { progressId: newProgressId(), controller: new AbortController() };
    const { signal } = call.controller;
    running.current = call;
    setProgress({ stage: 'sending' });
    try {
      const body = { ...options, progressId: call.progressId, file: files };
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
    send: (files, options) =>
      upload(files, options, (request, transfer) => {
        const headers = options.dryRun ? undefined : key.headers;
        // A dry run renews the idempotency key too: it shows what is already stored, so the import that follows is a
        // new one.
        return key.follow(callApi('POST ./import/:resource', request, { ...transfer, headers }));
      }),
    async saveRejected(files, options) {
      const answer = await upload(files, options, (request, transfer) =>
        callApi('POST ./import/:resource/rejected', request, { ...transfer, blob: true }),
      );
      if (answer) saveFile(answer.data as Blob, answer.fileName ?? '');
    },
  };
}

/** Copies in memory. They are sent several times, and a browser refuses to send one that has changed on disk. */
async function takeFiles(files: File[]): Promise<File[]> {
  if (files.length === 0) throw new ApiError(400, { code: 'invalid', field: 'file' });
  if (files.length > LIMITS.invoiceFiles)
    throw new ApiError(413, { code: 'tooManyFiles', field: 'file', params: { max: LIMITS.invoiceFiles } });
  if (files.reduce((bytes, { size }) => bytes + size, 0) > LIMITS.importBytes) {
    const params = { max: inMegabytes(LIMITS.importBytes) };
    throw new ApiError(413, { code: 'fileTooLarge', field: 'file', params });
  }
  const copy = async (file: File): Promise<File> =>
    isPasted(file) ? file : new File([await file.arrayBuffer()], file.name, { type: file.type });
  return Promise.all(files.map(copy)).catch(() => {
    throw new ApiError(400, { code: 'invalid', field: 'file' });
  });
}

/** Invoices say what each value is, so they have no columns to choose. */
export function hasColumns({ columns, fields }: ImportReport): boolean {
  return columns.length + fields.length > 0;
}

/** Whether the file has a column of our own ids, as an export and copied rows do. */
export function hasIds({ columns }: ImportReport): boolean {
  return columns.some(
    ({ header, samples: [sample] }) => header === ID_HEADER && idValidator().safeParse(sample).success,
  );
}

export const STEPS = ['file', 'columns', 'preview', 'result'] as const;
export type StepName = (typeof STEPS)[number];

interface State {
  step: StepName;
  /** One, but for invoices. */
  files?: File[];
  /** What the user has chosen. The rest is detected. */
  options: ImportOptions;
  report?: ImportReport;
  /** The report is of earlier options. */
  isStale?: boolean;
  error?: string;
}

export interface ImportWizard extends State {
  resource: Resource;
  progress: Progress | undefined;
  choose: (files: File[]) => void;
  /** Reads the file again with these choices added. */
  change: (choices: ImportOptions) => void;
  goTo: (step: StepName) => void;
  runImport: (skipErrors: boolean, reason?: string) => void;
  downloadRejected: () => void;
  cancel: () => void;
  restart: () => void;
}

export interface StepProps {
  wizard: ImportWizard;
  report: ImportReport;
}

const START: State = { step: 'file', options: {} };

export function useImportWizard(resource: Resource): ImportWizard {
  const { t } = useTranslation();
  const { send, saveRejected, cancel, progress } = useImportCall(resource.name);
  const invalidate = useInvalidate();
  const [state, setState] = useState(START);
  const { files, options } = state;
  // Unlike the other choices, it is about the business and not one file, so it outlasts going back and the next file.
  const [deriveTax, setDeriveTax] = useState(false);
  const update = (changes: Partial<State>): void => setState((current) => ({ ...current, ...changes }));

  function attempt(work: () => Promise<void>): void {
    update({ error: undefined });
    work().catch((error: unknown) => {
      const report = error instanceof ApiError ? (error.data as ImportReport | undefined) : undefined;
      update({ error: errorMessage(error), ...(report && { report }) });
    });
  }

  // A dry run always skips rows with errors, so that it reports only a refusal that skipping them would not avoid.
  async function tryOut(chosen: File[], choices: ImportOptions, wanted?: StepName): Promise<void> {
    update({ files: chosen, options: choices, isStale: true });
    const answer = await send(chosen, { ...choices, dryRun: true, skipErrors: true });
    if (!answer) return;
    const report = answer.data;
    // Rows that were copied from a list are pasted back to change it.
    if (wanted && choices.update === undefined && chosen.some(isPasted) && hasIds(report))
      return tryOut(chosen, { update: true }, wanted);
    const hasChoices = hasColumns(report) || report.questions.length > 0;
    const isRead = report.imported + report.updated + report.duplicates > 0;
    update({
      step: !hasChoices || (wanted === 'preview' && isRead) ? 'preview' : 'columns',
      report,
      isStale: false,
    });
  }

  async function runImport(chosen: File[], skipErrors: boolean, reason?: string): Promise<void> {
    const digest = state.report?.digest ?? undefined;
    const answer = await send(chosen, { ...options, skipErrors, reason, digest }).catch(
      async (error: unknown) => {
        if (error instanceof ApiError && error.problem.code === 'changedSincePreview') {
          await tryOut(chosen, options, 'preview');
          // Without its report, which would take the place of the new preview.
          throw new ApiError(400, error.problem);
        }
        throw error;
      },
    );
    if (!answer) return update({ error: t('importing.preview.stopped') });
    update({ step: 'result', report: answer.data });
    await invalidate({ invalidates: ['all'] });
  }

  return {
    ...state,
    resource,
    progress,
    cancel,
    choose: (dropped) =>
      attempt(async () =>
        tryOut(
          await takeFiles(dropped),
          deriveTax ? { deriveTax } : {},
          dropped.some(isPasted) ? 'preview' : undefined,
        ),
      ),
    change(choices) {
      if (choices.deriveTax !== undefined) setDeriveTax(choices.deriveTax);
      if (files) attempt(() => tryOut(files, { ...options, ...choices }));
    },
    goTo: (step) => update({ step, error: undefined }),
    runImport: (skipErrors, reason) => files && attempt(() => runImport(files, skipErrors, reason)),
    downloadRejected: () => files && attempt(() => saveRejected(files, options)),
    restart: () => {
      cancel();
      setState(START);
    },
  };
}
