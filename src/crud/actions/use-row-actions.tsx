import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import EditOutlined from '@mui/icons-material/EditOutlined';
import UnarchiveOutlined from '@mui/icons-material/UnarchiveOutlined';
import type { ComponentType } from 'react';
import { useNavigate } from 'react-router';
import type { RowAction, RowProps } from '@/crud/extensions/extension';
import { useAdditions } from '@/crud/extensions/use-additions';
import { editRoute } from '@/crud/routes';
import { useWording } from '@/crud/use-wording';
import { useViewer } from '@/hooks/business-context';
import { useMay } from '@/hooks/use-may';
import { useTranslate } from '@/hooks/use-translate';
import { whyClosed } from '@/schema/access';
import { writableFields } from '@/schema/fields';
import { FormDialog, useOpenDialog } from './dialog-host';
import { RemovalDialog } from './removal-dialog';

export interface OfferedAction {
  label: string;
  Icon: ComponentType;
  danger?: boolean;
  run: () => void;
}

/** What the viewer may do to one row. `onDeleted` is called when it is gone for good, not just archived. */
export function useRowActions({ resource, row }: RowProps, onDeleted?: () => void): OfferedAction[] {
  const translate = useTranslate();
  const wording = useWording(resource);
  const viewer = useViewer();
  const navigate = useNavigate();
  const openDialog = useOpenDialog();
  const mayDelete = useMay(resource, 'delete', row);
  const editable =
    useMay(resource, 'edit', row) && !whyClosed(resource, row)
      ? writableFields(resource, viewer.role, 'update').map(([name]) => name)
      : [];
  const added = useAdditions(resource).rowActions.filter(
    (action) =>
      (action.when?.(row, viewer) ?? !row.archived) &&
      (!('fields' in action) || action.fields.some((name) => editable.includes(name))),
  );
  const covered = added.flatMap((action) => ('fields' in action ? action.fields : []));
  const edit: OfferedAction = {
    label: wording.phrase('edit'),
    Icon: EditOutlined,
    run: () => void navigate(editRoute(resource, row.id)),
  };

  function offer(action: RowAction): OfferedAction {
    const label = translate([action.label]);
    const run = (): void => {
      if ('to' in action) return void navigate(action.to(row));
      openDialog((onClose) =>
        'Dialog' in action ? (
          <action.Dialog {...{ resource, row, onClose }} />
        ) : (
          <FormDialog
            {...{ resource, row, onClose }}
            fields={action.fields}
            title={`${label} · ${wording.title(row)}`}
          />
        ),
      );
    };
    return { label, Icon: action.Icon, run };
  }

  const removal: OfferedAction = {
    label: translate([row.archived ? 'crud.restore' : 'common.actions.delete']),
    Icon: row.archived ? UnarchiveOutlined : DeleteOutlined,
    danger: !row.archived,
    run: () =>
      openDialog((onClose) => (
        <RemovalDialog
          resource={resource}
          rows={[row]}
          onClose={onClose}
          onDone={([outcome]) => outcome === 'deleted' && onDeleted?.()}
        />
      )),
  };

  return [
    // The whole form is not offered to someone whose few fields all have actions of their own.
    ...(editable.some((name) => !covered.includes(name)) ? [edit] : []),
    ...added.map(offer),
    ...(mayDelete ? [removal] : []),
  ];
}
