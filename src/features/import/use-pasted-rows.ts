import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';

const pasted = new WeakSet<File>();

export function isPasted(file: File): boolean {
  return pasted.has(file);
}

/** Gives rows that are pasted from a spreadsheet, anywhere but into an input or a dialog, as a file. */
export function usePastedRows(onPaste: (file: File) => void): void {
  const { t } = useTranslation();
  const paste = useEffectEvent((event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const isTyping = document.activeElement?.matches('input:not([type=checkbox]), textarea');
    if (isTyping || document.querySelector('[role=dialog]') || !/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    // The byte order mark settles the encoding.
    const file = new File(['\ufeff', text], t('editing.paste.name'), { type: 'text/tab-separated-values' });
    pasted.add(file);
    onPaste(file);
  });
  useEffect(() => {
    document.addEventListener('paste', paste);
    return () => document.removeEventListener('paste', paste);
  }, []);
}
