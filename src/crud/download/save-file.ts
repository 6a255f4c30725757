import { i18n } from '@/client/i18n';
import { notify } from '@/client/toasts';

/** Long enough for the browser to have started saving, also after asking where. */
const URL_LIFETIME = 60_000;

/** Hands a file to the browser, and says so. */
export function saveFile(contents: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  notify('success', i18n.t('exporting.saved', { name }));
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME);
}
