import { useInvalidate } from '@refinedev/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportOptions, ImportReport } from '@/domain/import/contract';
import { ApiError, errorMessage } from '@/client/api-error';
import type { Resource } from '@/schema/resource';
import { takeFile } from './take-file';
import { useImportCall, type Progress } from './use-import-call';

export const STEPS = ['file', 'columns', 'preview', 'result'] as const;
export type StepName = (typeof STEPS)[number];

interface State {
  step: StepName;
  file?: File;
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
  choose: (file: File) => void;
  /** Reads the file again with these choices added. */
  change: (choices: ImportOptions) => void;
  goTo: (step: StepName) => void;
  runImport: (skipErrors: boolean) => void;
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
  const { file, options } = state;
  const update = (changes: Partial<State>): void => setState((current) => ({ ...current, ...changes }));

  function attempt(work: () => Promise<void>): void {
    update({ error: undefined });
    work().catch((error: unknown) => {
      const report = error instanceof ApiError ? (error.data as ImportReport | undefined) : undefined;
      update({ error: errorMessage(error), ...(report && { report }) });
    });
  }

  // A trial skips errors so that its refusal, if it has one, is something that skipping them would not mend.
  async function tryOut(chosen: File, choices: ImportOptions): Promise<void> {
    update({ file: chosen, options: choices, isStale: true });
    const answer = await send(chosen, { ...choices, dryRun: true, skipErrors: true });
    if (answer) update({ step: 'columns', report: answer.data, isStale: false });
  }

  async function runImport(chosen: File, skipErrors: boolean): Promise<void> {
    const answer = await send(chosen, { ...options, skipErrors });
    if (!answer) return update({ error: t('importing.preview.stopped') });
    update({ step: 'result', report: answer.data });
    await invalidate({ invalidates: ['all'] });
  }

  return {
    ...state,
    resource,
    progress,
    cancel,
    choose: (dropped) => attempt(async () => tryOut(await takeFile(dropped), {})),
    change: (choices) => file && attempt(() => tryOut(file, { ...options, ...choices })),
    goTo: (step) => update({ step, error: undefined }),
    runImport: (skipErrors) => file && attempt(() => runImport(file, skipErrors)),
    downloadRejected: () => file && attempt(() => saveRejected(file, options)),
    restart: () => {
      cancel();
      setState(START);
    },
  };
}
