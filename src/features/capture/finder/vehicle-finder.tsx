import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation, useNavigate } from 'react-router';
import { notify } from '@/client/toasts';
import { ActionButton } from '@/components/action-button';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Modal } from '@/components/modal';
import { PageHeader } from '@/components/page-header';
import { Spinner } from '@/components/spinner';
import { newRoute } from '@/crud/routes';
import { ROLES } from '@/domain/roles';
import { captureRoute, type CaptureStep } from '@/features/capture/capture-route';
import { plateOf, type LoggableVehicle } from '@/features/capture/loggable-vehicle';
import type { LocalLog } from '@/features/capture/outbox/device-database';
import { appleStorage, OutboxPanel } from '@/features/capture/outbox/outbox-panel';
import { OutboxRow } from '@/features/capture/outbox/outbox-row';
import { OwnQuestions } from '@/features/capture/questions/own-questions';
import { linkInBusiness, useBusiness } from '@/hooks/business-context';
import { useApiMutation } from '@/hooks/use-api';
import { vehicles as declaration } from '@/resources/vehicles';
import { LabelScanner } from './label-scanner';
import { useLabel } from './use-label';
import { VehicleList } from './vehicle-list';

interface BindLabelProps {
  token: string;
  vehicles: LoggableVehicle[];
  onBound: () => Promise<unknown>;
}

/** An administrator gives a blank label its vehicle, and is then ready to scan the next. */
function BindLabel({ token, vehicles, onBound }: BindLabelProps): ReactNode {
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

interface UnknownLabelProps {
  token: string;
  vehicles: LoggableVehicle[];
  refetch: () => Promise<unknown>;
}

/** A label that leads to none of the user's vehicles: finds out why, and says what to do. */
function UnknownLabel({ token, vehicles, refetch }: UnknownLabelProps): ReactNode {
  const { t } = useTranslation();
  const business = useBusiness();
  const { target, failure } = useLabel(token);
  // It may have been bound since the list was fetched, and then the form opens instead.
  const [isListFresh, setListFresh] = useState(false);
  useEffect(() => void refetch().then(() => setListFresh(true)), [refetch]);

  if (failure) return <Alert severity="warning">{t(failure)}</Alert>;
  if (target && target.businessId !== business.id) {
    return <Navigate to={linkInBusiness(captureRoute({ label: token }), target.businessId)} replace />;
  }
  if (!target || !isListFresh) return <Spinner />;
  if (target.vehicleId) {
    return (
      <Alert severity="warning">
        {t(business.permissions.useQR ? 'capture.label.foreign' : 'capture.label.noQr')}
      </Alert>
    );
  }
  if (business.role === ROLES.admin) return <BindLabel token={token} vehicles={vehicles} onBound={refetch} />;
  return <Alert severity="warning">{t('capture.label.blank')}</Alert>;
}

interface VehicleFinderProps {
  step: CaptureStep;
  vehicles: LoggableVehicle[];
  logs: LocalLog[];
  refetch: () => Promise<unknown>;
}

export function VehicleFinder({ step, vehicles, logs, refetch }: VehicleFinderProps): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { key: visit } = useLocation();
  const { permissions, role } = useBusiness();
  const drafts = logs.filter(({ id, state }) => state === 'draft' && id !== step.log);
  const open = (found: CaptureStep): void =>
    void navigate(captureRoute({ ...found, log: step.log, charge: step.charge }));

  return (
    <>
      <PageHeader title={t('resources.fuel-logs.add')} subtitle={t('capture.finder.question')} />
      <Stack spacing={2.5}>
        {step.label && <UnknownLabel key={visit} token={step.label} vehicles={vehicles} refetch={refetch} />}
        {!step.label && step.vehicleId && (
          <Alert severity="warning">
            {t(permissions.usePlateNumber ? 'capture.finder.unavailable' : 'errors.qrRequired')}
          </Alert>
        )}
        {vehicles.length === 0 && (
          <Alert severity="info">
            {t(role === ROLES.admin ? 'resources.vehicles.empty' : 'capture.finder.none')}
          </Alert>
        )}
        {vehicles.length === 0 && role === ROLES.admin && (
          <ActionButton action="create" variant="outlined" to={newRoute(declaration)}>
            {t('resources.vehicles.add')}
          </ActionButton>
        )}
        {permissions.useQR && <LabelScanner onToken={(label) => open({ label })} />}
        {permissions.useQR && appleStorage() === 'installed' && (
          <Typography variant="body2" color="text.secondary">
            {t('capture.outbox.apple.camera')}
          </Typography>
        )}
        {/* They can come late, and must not push the scanner from under a thumb. */}
        {!step.log && !step.charge && <OwnQuestions />}
        {drafts.length > 0 && (
          <Box component="ul" sx={{ listStyle: 'none', p: 0 }}>
            {drafts.map((log) => (
              <OutboxRow key={log.id} log={log} />
            ))}
          </Box>
        )}
        {permissions.usePlateNumber && vehicles.length > 0 && (
          <VehicleList vehicles={vehicles} onPick={({ id }) => open({ vehicleId: id })} />
        )}
        <OutboxPanel />
      </Stack>
    </>
  );
}
