import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useMatch, useNavigate } from 'react-router';
import { ConfirmDialog } from '@/components/confirm-dialog';
import type { RowDialogProps } from '@/crud/extensions/extension';
import { RowPicker } from '@/crud/inputs/row-picker';
import { rowRoute } from '@/crud/routes';
import { useApiMutation } from '@/hooks/use-api';
import { stations, type Station } from '@/resources/stations';

export function MergeDialog({ row, onClose }: RowDialogProps<Station>): ReactElement {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const isOnItsPage = useMatch(rowRoute(stations, row.id)) !== null;
  const [intoId, setIntoId] = useState<string>();
  const [isMissing, setMissing] = useState(false);
  const { sendAsync, isBusy, error } = useApiMutation('POST ./station/:id/merge', {
    success: t('statements.merge.done'),
    invalidates: 'all',
  });
  const label = t('statements.merge.into');

  async function merge(): Promise<void> {
    if (!intoId) return setMissing(true);
    // The station's going may close this dialog before the answer comes, and its page must be left all the same.
    const merged = await sendAsync({ params: { id: row.id }, body: { intoId } }).catch(() => undefined);
    if (!merged) return;
    onClose();
    if (isOnItsPage) await navigate(rowRoute(stations, intoId), { replace: true });
  }

  return (
    <ConfirmDialog
      open
      title={t('statements.merge.title', { name: row.name })}
      message={t('statements.merge.message')}
      confirmLabel={t('statements.merge.confirm')}
      busy={isBusy}
      error={error?.message}
      onConfirm={() => void merge()}
      onClose={onClose}
    >
      <RowPicker
        target={stations.name}
        except={row.id}
        ids={intoId ? [intoId] : []}
        onChange={([id]) => setIntoId(id)}
        presentation={{
          label,
          required: true,
          error: isMissing && !intoId,
          helperText: isMissing && !intoId ? t('errors.required', { field: label }) : undefined,
        }}
      />
    </ConfirmDialog>
  );
}
