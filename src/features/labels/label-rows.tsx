import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { RowPicker } from '@/crud/inputs/row-picker';
import { LoadFailure, LoadingRows } from '@/crud/list/list-states';
import { isLoopback, labelCode, type Label } from '@/domain/labels';
import { useApiMutation } from '@/hooks/use-api';
import { vehicles } from '@/resources/vehicles';
import { LabelRow } from './label-row';
import type { LabelList } from './use-labels';
import type { Printer } from './use-printer';

interface LabelDialogProps {
  label: Label;
  onClose: () => void;
}

function BindDialog({ label, onClose }: LabelDialogProps): ReactElement {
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

function RevokeDialog({ label, onClose }: LabelDialogProps): ReactElement {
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

const DIALOGS = { bind: BindDialog, revoke: RevokeDialog };

interface LabelRowsProps {
  list: LabelList;
  printer: Printer;
  /** What to say when there are none. */
  empty: string;
  showsVehicle?: boolean;
}

export function LabelRows({ list, printer, empty, showsVehicle = false }: LabelRowsProps): ReactElement {
  const [opened, setOpened] = useState<{ action: keyof typeof DIALOGS; label: Label }>();
  if (list.error) return <LoadFailure error={list.error} onRetry={list.retry} />;
  if (!list.answer) return <LoadingRows count={2} />;
  const Dialog = opened && DIALOGS[opened.action];

  return (
    <>
      {list.answer.total === 0 && <Typography color="text.secondary">{empty}</Typography>}
      <Box component="ul" sx={{ m: 0, p: 0 }}>
        {list.answer.data.map((label) => (
          <LabelRow
            key={label.token}
            label={label}
            showsVehicle={showsVehicle}
            disabled={printer.isBusy}
            onAction={(action) =>
              action === 'reprint' ? printer.print(() => [label]) : setOpened({ action, label })
            }
          />
        ))}
      </Box>
      {Dialog && <Dialog label={opened.label} onClose={() => setOpened(undefined)} />}
    </>
  );
}

export function LoopbackWarning({ origin }: { origin: string | undefined }): ReactNode {
  const { t } = useTranslation();
  if (origin === undefined || !isLoopback(origin)) return null;
  return (
    <Alert severity="warning" sx={{ mb: 2 }}>
      {t('labels.loopback', { origin })}
    </Alert>
  );
}
