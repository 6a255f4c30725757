import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { canPick, hasArchive } from '@/crud/rights';
import { useWording } from '@/crud/use-wording';
import { useViewer } from '@/hooks/business-context';
import { useMay } from '@/hooks/use-may';
import { writableFields } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';
import { AssignDialog } from './dialog-host';
import { RemovalDialog } from './removal-dialog';

export interface BulkAction {
  label: string;
  danger?: boolean;
  dialog: (props: { rows: [AnyRow, ...AnyRow[]]; onClose: () => void; onDone: () => void }) => ReactNode;
}

/** What the viewer may do to many rows at once. With nothing, a list offers no selection. */
export function useBulkActions(resource: Resource, archived: boolean): BulkAction[] {
  const { t } = useTranslation();
  const wording = useWording(resource);
  const viewer = useViewer();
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
  return useMay(resource, 'delete') ? [...assignments, removal] : assignments;
}
