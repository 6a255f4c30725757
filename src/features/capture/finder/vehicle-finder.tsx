import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router';
import { ActionButton } from '@/components/action-button';
import { PageHeader } from '@/components/page-header';
import { newRoute } from '@/crud/routes';
import { captureRoute, type CaptureStep } from '@/features/capture/capture-route';
import type { LoggableVehicle } from '@/features/capture/loggable-vehicle';
import type { LocalLog } from '@/features/capture/outbox/device-database';
import { appleStorage, OutboxPanel } from '@/features/capture/outbox/outbox-panel';
import { OutboxRow } from '@/features/capture/outbox/outbox-row';
import { ROLES } from '@/domain/roles';
import { useBusiness } from '@/hooks/business-context';
import { vehicles as declaration } from '@/resources/vehicles';
import { LabelScanner } from './label-scanner';
import { UnknownLabel } from './unknown-label';
import { VehicleList } from './vehicle-list';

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
  const open = (found: CaptureStep): void => void navigate(captureRoute({ ...found, log: step.log }));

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
