import { useTranslation } from 'react-i18next';
import { notify } from '@/client/toasts';
import { systemDecimalMark } from '@/crud/download/use-download';
import type { ListView } from '@/crud/list/use-list-view';
import { useCustomFields } from '@/crud/use-custom-fields';
import { useBusiness, useViewer } from '@/hooks/business-context';
import { useTranslate } from '@/hooks/use-translate';
import type { Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';
import { exportColumns } from '@/schema/sheet-columns';
import { cellAsText, rowsAsText } from './rows-as-text';

/** A page served without HTTPS has no `navigator.clipboard`, and every page has the older command. */
function copyText(text: string): boolean {
  function fill(event: ClipboardEvent): void {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  }
  document.addEventListener('copy', fill);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return isCopied;
}

/** Copies the columns that a list shows, of some of its rows. With a field's name, it copies that one cell. */
export function useCopyRows(declared: Resource, view: ListView): (rows: AnyRow[], only?: string) => void {
  const { t } = useTranslation();
  const translate = useTranslate();
  const resource = useCustomFields(declared, { archived: true });
  const business = useBusiness();
  const { role } = useViewer();

  return (rows, only) => {
    const settings = { resource, translate, business, decimal: systemDecimalMark() };
    const exported = exportColumns(resource, role);
    const columns = (only ? [only] : view.shown.map(({ name }) => name)).flatMap((shown) =>
      exported.filter(([name]) => name === shown),
    );
    const [[row], [column]] = [rows, columns];
    if (!row || !column) return;
    const isCopied = copyText(only ? cellAsText(settings, row, column) : rowsAsText(settings, rows, columns));
    if (!isCopied) notify('error', t('editing.copy.failed'));
    else notify('success', only ? t('editing.copy.cell') : t('editing.copy.rows', { count: rows.length }));
  };
}
