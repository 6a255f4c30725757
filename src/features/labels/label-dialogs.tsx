import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { RowPicker } from '@/crud/inputs/row-picker';
import { labelCode, type Label } from '@/domain/labels';
import { notify } from '@/client/toasts';
import { vehicles } from '@/resources/vehicles';
import { useLabelCalls } from './use-labels';

export interface LabelDialogProps {
  label: Label;
  onClose: () => void;
}

export function BindDialog({ label, onClose }: LabelDialogProps): ReactElement {
  const { t } = useTranslation();
  const { bind } = useLabelCalls();
  const [vehicleId, setVehicleId] = useState<string>();
  const [wasSent, setSent] = useState(false);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (id: string) => bind(label.token, id),
    onSuccess: () => {
      notify('success', t('labels.bind.done'));
      onClose();
    },
  });
  const isMissing = wasSent && !vehicleId;
  const field = t('fields.vehicleId');

  return (
    <ConfirmDialog
      open
      title={t('labels.bind.title', { code: labelCode(label.token) })}
      message={
        label.vehicleId && t('labels.bind.moves', { vehicle: label.plateNumber ?? label.vehicleNumber })
      }
      confirmLabel={t('labels.bind.action')}
      onConfirm={() => (vehicleId ? mutate(vehicleId) : setSent(true))}
      onClose={onClose}
      busy={isPending}
      error={error?.message}
    >
      <RowPicker
        target={vehicles.name}
        ids={vehicleId ? [vehicleId] : []}
        onChange={([id]) => setVehicleId(id)}
        presentation={{
          label: field,
          required: true,
          error: isMissing,
          helperText: isMissing ? t('errors.required', { field }) : undefined,
        }}
      />
    </ConfirmDialog>
  );
}

export function RevokeDialog({ label, onClose }: LabelDialogProps): ReactElement {
  const { t } = useTranslation();
  const { revoke } = useLabelCalls();
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => revoke(label.token),
    onSuccess: () => {
      notify('success', t('labels.revoke.done'));
      onClose();
    },
  });
  return (
    <ConfirmDialog
      open
      danger
      title={t('labels.revoke.title', { code: labelCode(label.token) })}
      message={t('labels.revoke.message')}
      confirmLabel={t('labels.revoke.action')}
      onConfirm={mutate}
      onClose={onClose}
      busy={isPending}
      error={error?.message}
    />
  );
}
