import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Label } from '@/domain/labels';
import { ApiError } from '@/client/api-error';
import { useBusiness } from '@/hooks/business-context';
import { notify } from '@/client/toasts';
import { chosenPaper } from './paper';
import { renderSheets } from './sheet/render-sheets';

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

const DOWNLOAD_PATIENCE = 60_000;

function save(file: Blob, name: string): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_PATIENCE);
}

/** With `toasts`, the outcome is told in one, for a place that does not show the state. */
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
    const download = (): void => save(file, `${t('labels.fileName')}.pdf`);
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
