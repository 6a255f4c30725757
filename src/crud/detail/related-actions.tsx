import Add from '@mui/icons-material/Add';
import AddLink from '@mui/icons-material/AddLink';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { RelinkDialog, useOpenDialog } from '@/crud/actions/dialog-host';
import { newRoute } from '@/crud/routes';
import { useWording } from '@/crud/use-wording';
import { useViewer } from '@/hooks/business-context';
import { useMay } from '@/hooks/use-may';
import { writableFields, type WriteMode } from '@/schema/fields';
import { routeOf } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';
import type { Relation } from './relations';

interface RelatedActionsProps {
  relation: Relation;
  row: AnyRow;
  total: number;
}

export function RelatedActions({ relation, row, total }: RelatedActionsProps): ReactElement {
  const { source, name, field } = relation;
  const { t } = useTranslation();
  const viewer = useViewer();
  const openDialog = useOpenDialog();
  const addLabel = useWording(source).phrase('add');
  const may = { create: useMay(source, 'create'), update: useMay(source, 'edit') };
  const canPoint = (mode: WriteMode): boolean =>
    !row.archived &&
    may[mode] &&
    writableFields(source, viewer.role, mode).some(([writable]) => writable === name);
  const canAssign = field.kind === 'links' && canPoint('update');
  const canAdd = canPoint('create');

  return (
    <>
      {canAssign && (
        <Button
          size="small"
          startIcon={<AddLink />}
          onClick={() => openDialog((onClose) => <RelinkDialog {...{ relation, row, onClose }} />)}
        >
          {t('crud.bulk.assign')}
        </Button>
      )}
      {canAdd && (
        <Button size="small" startIcon={<Add />} component={Link} to={newRoute(source, { [name]: row.id })}>
          {addLabel}
        </Button>
      )}
      {total > 0 && (
        <Button size="small" component={Link} to={`${routeOf(source)}?${name}=${row.id}`}>
          {t('crud.related.seeAll', { count: total })}
        </Button>
      )}
    </>
  );
}
