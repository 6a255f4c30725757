import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { readStored, writeStored } from '@/client/local-storage';
import { createStore } from '@/client/store';
import { saveFile } from '@/crud/download/use-download';
import type { Label } from '@/domain/labels';
import { ApiError } from '@/client/api-error';
import { useBusiness } from '@/hooks/business-context';
import { notify } from '@/client/toasts';
import { PAPERS, type Paper, type SheetMessage, type SheetOrder } from './sheet/sheet-order';

const PAPER_KEY = 'labelPaper';
const LETTER_REGIONS = /-(US|CA|MX|CL|CO|CR|DO|GT|NI|PA|PH|PR|SV|VE)\b/;

const usualPaper: Paper = LETTER_REGIONS.test(navigator.language) ? 'letter' : 'a4';

/** The paper size depends on the printer, so it is remembered on the device. */
export const chosenPaper = createStore(PAPERS.find((paper) => paper === readStored(PAPER_KEY)) ?? usualPaper);

chosenPaper.subscribe(() => writeStored(PAPER_KEY, JSON.stringify(chosenPaper.get())));

/** Makes the PDF in a worker, which keeps the page responsive and loads jsPDF only when it is needed. */
async function renderSheets(order: SheetOrder, onProgress: (drawn: number) => void): Promise<Blob> {
  const worker = new Worker(new URL('./sheet/sheet-worker.ts', import.meta.url), { type: 'module' });
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<SheetMessage>) =>
        'file' in data ? resolve(data.file) : onProgress(data.drawn);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message));
      };
      worker.postMessage(order);
    });
  } finally {
    worker.terminate();
  }
}

export type PrintState =
  | { step: 'ready' }
  | { step: 'generating'; drawn: number; count?: number }
  | { step: 'done'; count: number; download: () => void }
  | { step: 'failed'; message: string };

export interface Printer {
  state: PrintState;
  isBusy: boolean;
  /** Downloads the labels that `source` makes or finds, as a PDF. */
  print: (source: () => Promise<Label[]> | Label[]) => void;
  reset: () => void;
}

/** With `toasts`, the outcome is shown in a toast, for screens that do not show `state`. */
export function usePrinter({ toasts = false } = {}): Printer {
  const { t } = useTranslation();
  const businessName = useBusiness().name;
  const [state, setState] = useState<PrintState>({ step: 'ready' });

  async function print(source: Parameters<Printer['print']>[0]): Promise<void> {
    setState({ step: 'generating', drawn: 0 });
    const labels = await source();
    const count = labels.length;
    const order = { labels, paper: chosenPaper.get(), businessName, title: t('labels.title') };
    const file = await renderSheets(order, (drawn) => setState({ step: 'generating', drawn, count }));
    const download = (): void => saveFile(file, `${t('labels.fileName')}.pdf`, { toast: false });
    download();
    setState({ step: 'done', count, download });
    if (toasts) notify('success', t('labels.print.done'));
  }

  function fail(error: unknown): void {
    const message = error instanceof ApiError ? error.message : t('labels.print.failed');
    setState({ step: 'failed', message });
    if (toasts) notify('error', message);
  }

  return {
    state,
    isBusy: state.step === 'generating',
    print: (source) => void print(source).catch(fail),
    reset: () => setState({ step: 'ready' }),
  };
}
