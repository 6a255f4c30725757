import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { RowPicker } from '@/crud/inputs/row-picker';
import { labelCode, type Label } from '@/domain/labels';
import { useApiMutation } from '@/hooks/use-api';
import { vehicles } from '@/resources/vehicles';

export interface LabelDialogProps {
  label: Label;
  onClose: () => void;
}

export function BindDialog({ label, onClose }: LabelDialogProps): ReactElement {
  const { t } = useTranslation();

  const [vehicleId, setVehicleId] = useState<string>();
  const [wasSent, setSent] = useState(false);
  const { send, isBusy, error } = useApiMutation('PUT ./label/:token', {
    success: t('labels.bind.done'),
    invalidates: vehicles.name,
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
      onConfirm={() =>
        vehicleId ? send({ params: { token: label.token }, body: { vehicleId } }, onClose) : setSent(true)
      }
      onClose={onClose}
      busy={isBusy}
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
  const { send, isBusy, error } = useApiMutation('DELETE ./label/:token', {
    success: t('labels.revoke.done'),
    invalidates: vehicles.name,
  });
  return (
    <ConfirmDialog
      open
      danger
      title={t('labels.revoke.title', { code: labelCode(label.token) })}
      message={t('labels.revoke.message')}
      confirmLabel={t('labels.revoke.action')}
      onConfirm={() => send({ params: { token: label.token } }, onClose)}
      onClose={onClose}
      busy={isBusy}
      error={error?.message}
    />
  );
}
