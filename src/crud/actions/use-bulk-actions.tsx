import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { editableFields } from '@/crud/editing/editable-fields';
import { useCopyRows } from '@/crud/editing/use-copy-rows';
import type { ListView } from '@/crud/list/use-list-view';
import type { ResourceListState } from '@/crud/list/use-resource-list';
import { canPick, hasArchive, ownerField } from '@/crud/rights';
import { useCustomFields } from '@/crud/use-custom-fields';
import { useIsPhone } from '@/crud/use-is-phone';
import { useWording } from '@/crud/use-wording';
import { useViewer } from '@/hooks/business-context';
import { useMay } from '@/hooks/use-may';
import { suitsManyRows } from '@/schema/changes';
import { writableFields } from '@/schema/fields';
import type { AnyRow } from '@/schema/row';
import { AssignDialog, ChangeDialog } from './dialog-host';
import { RemovalDialog } from './removal-dialog';

/** Opens a dialog, or acts at once. */
export type BulkAction = { label: string; danger?: boolean } & (
  | { dialog: (props: { rows: [AnyRow, ...AnyRow[]]; onClose: () => void; onDone: () => void }) => ReactNode }
  | { run: (rows: AnyRow[]) => void }
);

/** What the viewer may do to many rows at once. With nothing, a list offers no selection. */
export function useBulkActions(list: ResourceListState, view: ListView): BulkAction[] {
  const { resource, filters, total } = list;
  const { archived } = list.query;
  const { t } = useTranslation();
  const wording = useWording(resource);
  const viewer = useViewer();
  const isPhone = useIsPhone();
  const editable =
    useMay(resource, 'edit') && !archived ? writableFields(resource, viewer.role, 'update') : [];
  const assignments = editable
    // An `inverseOf` field is left out: each of its targets belongs to one row, so many rows cannot share it.
    .filter(
      ([, field]) =>
        (field.kind === 'reference' || (field.kind === 'links' && !field.inverseOf)) &&
        canPick(field, viewer.role),
    )
    .map(([name]): BulkAction => ({
      label: t('crud.bulk.assignField', { field: wording.field(name) }),
      dialog: (props) => <AssignDialog resource={resource} name={name} {...props} />,
    }));
  const removal: BulkAction = {
    label: t(archived ? 'crud.restore' : hasArchive(resource) ? 'crud.bulk.delete' : 'common.actions.delete'),
    danger: !archived,
    dialog: (props) => <RemovalDialog resource={resource} {...props} />,
  };
  const change: BulkAction = {
    label: t('editing.change.action'),
    dialog: (props) => <ChangeDialog {...{ resource, filters, total }} {...props} />,
  };
  const copy: BulkAction = { label: t('editing.copy.action'), run: useCopyRows(resource, view) };
  const canChange = editableFields(useCustomFields(resource), viewer).some(suitsManyRows) && !archived;
  // A phone's cards would get a checkbox each only for this.
  const canCopy = useMay(resource, 'export') && !isPhone;
  // A driver corrects a log at a time, in its own form.
  const isOwnList = ownerField(resource, viewer.role) !== undefined;
  return [
    ...(canChange && !isOwnList ? [change] : []),
    ...(isOwnList ? [] : assignments),
    ...(canCopy ? [copy] : []),
    ...(useMay(resource, 'delete') ? [removal] : []),
  ];
}
