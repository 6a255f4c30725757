import Alert from '@mui/material/Alert';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Modal } from '@/components/modal';
import { captureRoute } from '@/features/capture/capture-route';
import { plateOf, type LoggableVehicle } from '@/features/capture/loggable-vehicle';
import { notify } from '@/client/toasts';
import { useApiMutation } from '@/hooks/use-api';
import { VehicleList } from './vehicle-list';

interface BindLabelProps {
  token: string;
  vehicles: LoggableVehicle[];
  onBound: () => Promise<unknown>;
}

/** An administrator gives a blank label its vehicle, and is then ready to scan the next. */
export function BindLabel({ token, vehicles, onBound }: BindLabelProps): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { send, isBusy, error, reset } = useApiMutation('PUT ./label/:token');
  const [chosen, setChosen] = useState<LoggableVehicle>();
  const close = (): void => void navigate(captureRoute(), { replace: true });

  function bind(vehicle: LoggableVehicle): void {
    send({ params: { token }, body: { vehicleId: vehicle.id } }, () => {
      notify('success', t('capture.bind.done', { vehicle: plateOf(vehicle) }));
      close();
      void onBound();
    });
  }

  return (
    <Modal open title={t('capture.bind.title')} onClose={close}>
      <Alert severity="info" sx={{ mb: 2 }}>
        {t('capture.bind.help')}
      </Alert>
      <VehicleList vehicles={vehicles} onPick={setChosen} />
      {chosen && (
        <ConfirmDialog
          open
          title={t('capture.bind.question', { vehicle: plateOf(chosen) })}
          busy={isBusy}
          error={error?.message}
          onConfirm={() => bind(chosen)}
          onClose={() => {
            reset();
            setChosen(undefined);
          }}
        />
      )}
    </Modal>
  );
}
