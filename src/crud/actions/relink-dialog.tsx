import { useList, useMany } from '@refinedev/core';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Relation } from '@/crud/detail/relations';
import { asIds } from '@/crud/inputs/input-props';
import { RowPicker } from '@/crud/inputs/row-picker';
import { useWording } from '@/crud/use-wording';
import type { ApiError } from '@/client/api-error';
import type { AnyRow } from '@/schema/row';
import { BatchDialog } from './batch-dialog';
import { useBatch } from './use-batch';
import { useRowWrites } from './use-row-writes';

interface RelinkDialogProps {
  relation: Relation;
  row: AnyRow;
  onClose: () => void;
}

/** Edits a many-to-many link from its far side: chooses the rows whose links hold `row`. */
export function RelinkDialog({ relation: { source, name }, row, onClose }: RelinkDialogProps): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(source);
  const writes = useRowWrites(source);
  const batch = useBatch(source, onClose);
  const [edit, setEdit] = useState<{ before: string[]; after: string[] }>();
  const linked = useList<AnyRow, ApiError>({
    resource: source.name,
    pagination: { mode: 'off' },
    filters: [{ field: name, operator: 'eq', value: row.id }],
    errorNotification: false,
  });
  const stored = linked.result.data.map(({ id }) => id);
  const { before, after } = edit ?? { before: stored, after: stored };
  const { query: toggled } = useMany<AnyRow, ApiError>({
    resource: source.name,
    ids: [...before, ...after].filter((id) => before.includes(id) !== after.includes(id)),
    queryOptions: { enabled: false },
    errorNotification: false,
  });

  async function save(): Promise<void> {
    const { data, isSuccess } = await toggled.refetch();
    if (!isSuccess) return;
    await batch.run(data.data, (other) => {
      const rest = asIds(other[name]).filter((id) => id !== row.id);
      return writes.update(other, { [name]: after.includes(other.id) ? [...rest, row.id] : rest });
    });
  }

  return (
    <BatchDialog
      resource={source}
      batch={batch}
      title={`${t('crud.bulk.assign')} · ${row.label}`}
      error={(linked.query.error ?? toggled.error)?.message}
      confirmLabel={t('common.actions.save')}
      onConfirm={() => void save()}
      onClose={onClose}
    >
      <RowPicker
        multiple
        target={source.name}
        ids={after}
        labels={Object.fromEntries(linked.result.data.map(({ id, label }) => [id, label]))}
        onChange={(ids) => setEdit({ before, after: ids })}
        presentation={{ label: wording.phrase('many'), disabled: !linked.query.isSuccess }}
      />
    </BatchDialog>
  );
}
