import FormControlLabel from '@mui/material/FormControlLabel';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldInput } from '@/crud/form/field-input';
import { useResourceForm } from '@/crud/form/use-resource-form';
import { asIds } from '@/crud/inputs/input-props';
import { useWording } from '@/crud/use-wording';
import { askedOfEachUpdate } from '@/schema/changes';
import { fieldNamed } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';
import { BatchDialog } from './batch-dialog';
import { useBatch } from './use-batch';
import { useRowWrites } from './use-row-writes';

const MODES = {
  add: (current: string[], picked: string[]): string[] => [...new Set([...current, ...picked])],
  replace: (_current: string[], picked: string[]): string[] => picked,
  remove: (current: string[], picked: string[]): string[] => current.filter((id) => !picked.includes(id)),
};

type Mode = keyof typeof MODES;

interface AssignDialogProps {
  resource: Resource;
  /** A reference or a links field. */
  name: string;
  rows: [AnyRow, ...AnyRow[]];
  onClose: () => void;
  onDone: () => void;
}

/** Sets one field on many rows. It also asks for what each update must carry, such as a reason. */
export function AssignDialog({ resource, name, rows, onClose, onDone }: AssignDialogProps): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(resource);
  const writes = useRowWrites(resource);
  const [mode, setMode] = useState<Mode>('add');
  const batch = useBatch(resource, () => {
    onClose();
    onDone();
  });
  const field = fieldNamed(resource, name);
  const isMany = field.kind === 'links';
  const asked = askedOfEachUpdate(resource);
  const form = useResourceForm({
    resource,
    row: rows[0],
    fields: [name, ...asked],
    initial: { [name]: isMany ? [] : null },
  });
  const picked = asIds(form.values[name]);
  const canClear = isMany ? mode === 'replace' : field.optional;

  function assign(): void {
    if (picked.length === 0 && !canClear) return form.setProblem({ code: 'required', field: name });
    if (!form.validate(asked)) return;
    void batch.run(rows, (row) =>
      writes.update(row, {
        ...form.values,
        ...(isMany && { [name]: MODES[mode](asIds(row[name]), picked) }),
      }),
    );
  }

  return (
    <BatchDialog
      resource={resource}
      batch={batch}
      title={t('crud.bulk.assignField', { field: wording.field(name) })}
      message={`${t('crud.bulk.selected', { count: rows.length })}. ${canClear ? t('crud.bulk.clears') : ''}`}
      confirmLabel={t('crud.bulk.assign')}
      onConfirm={assign}
      onClose={onClose}
    >
      {isMany && (
        <RadioGroup value={mode} onChange={(_event, value) => setMode(value as Mode)}>
          {(Object.keys(MODES) as Mode[]).map((value) => (
            <FormControlLabel
              key={value}
              value={value}
              control={<Radio size="small" />}
              label={t(`crud.bulk.modes.${value}`)}
            />
          ))}
        </RadioGroup>
      )}
      {form.fields.map(([shown]) => (
        <FieldInput key={shown} form={form} name={shown} />
      ))}
    </BatchDialog>
  );
}
