import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import FormHelperText from '@mui/material/FormHelperText';
import TextField from '@mui/material/TextField';
import { useCreate, useDelete, useUpdate } from '@refinedev/core';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ApiError } from '@/client/api-error';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { useViewer } from '@/hooks/business-context';
import { useIdempotencyKey } from '@/hooks/use-idempotency-key';
import { VIEWS, type View } from '@/resources/registry';
import { writableFields } from '@/schema/fields';

const QUIETLY = { resource: VIEWS.name, successNotification: false, errorNotification: false } as const;

interface NameDialogProps {
  /** The view to rename or share. */
  view?: View;
  /** What a new view holds. */
  contents?: Partial<View>;
  onSaved: (view: View) => void;
  onClose: () => void;
}

/** Asks for a view's name, and whether it is shared. */
export function ViewNameDialog({ view, contents, onSaved, onClose }: NameDialogProps): ReactElement {
  const { t } = useTranslation();
  const { role, userId } = useViewer();
  const key = useIdempotencyKey();
  const [name, setName] = useState(view?.name ?? '');
  const [shared, setShared] = useState(view?.shared ?? false);
  const [create, update] = [useCreate<View, ApiError>(QUIETLY), useUpdate<View, ApiError>(QUIETLY)];
  const { isPending, error } = (view ? update : create).mutation;
  // Only its author takes a view back, because anyone else would lose sight of it.
  const mayShare =
    writableFields(VIEWS, role, 'create').some(([field]) => field === 'shared') &&
    (view?.ownerId ?? userId) === userId;

  function save(): void {
    const onSuccess = ({ data }: { data: View }): void => onSaved(data);
    if (view) update.mutate({ id: view.id, values: { name, shared } }, { onSuccess });
    else
      create.mutate(
        { values: { ...contents, name, shared }, meta: { headers: key.headers } },
        { onSuccess, onSettled: (_answer, failure) => key.settle(failure) },
      );
  }

  return (
    <ConfirmDialog
      open
      title={view?.name ?? t('lists.views.newTitle')}
      confirmLabel={t('common.actions.save')}
      onConfirm={save}
      onClose={onClose}
      busy={isPending}
      disabled={name.trim() === ''}
      error={error?.message}
    >
      <TextField
        autoFocus
        required
        autoComplete="off"
        label={t('resources.views.fields.name')}
        value={name}
        onChange={({ target }) => setName(target.value)}
        slotProps={{ htmlInput: { maxLength: VIEWS.fields.name.max } }}
        style={{ marginTop: 8 }}
      />
      {mayShare && (
        <div>
          <FormControlLabel
            label={t('lists.views.share')}
            checked={shared}
            onChange={(_event, isOn) => setShared(isOn)}
            control={<Checkbox />}
          />
          <FormHelperText>{t('lists.views.shareHint')}</FormHelperText>
        </div>
      )}
    </ConfirmDialog>
  );
}

export function ViewDeleteDialog({
  view,
  onDeleted,
  onClose,
}: {
  view: View;
  onDeleted: () => void;
  onClose: () => void;
}): ReactElement {
  const { t } = useTranslation();
  const { mutate, mutation } = useDelete<View, ApiError>();
  return (
    <ConfirmDialog
      open
      danger
      title={t('crud.removal.title', { name: view.name })}
      message={t(view.shared ? 'lists.views.deleteShared' : 'lists.views.deleteOwn')}
      confirmLabel={t('common.actions.delete')}
      onConfirm={() => mutate({ ...QUIETLY, id: view.id }, { onSuccess: onDeleted })}
      onClose={onClose}
      busy={mutation.isPending}
      error={mutation.error?.message}
    />
  );
}
