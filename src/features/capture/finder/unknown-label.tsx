import Alert from '@mui/material/Alert';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router';
import { Spinner } from '@/components/spinner';
import { ROLES } from '@/domain/roles';
import { captureRoute } from '@/features/capture/capture-route';
import type { LoggableVehicle } from '@/features/capture/loggable-vehicle';
import { linkInBusiness, useBusiness } from '@/hooks/business-context';
import { BindLabel } from './bind-label';
import { useLabel } from './use-label';

interface UnknownLabelProps {
  token: string;
  vehicles: LoggableVehicle[];
  refetch: () => Promise<unknown>;
}

/** A label that leads to none of the user's vehicles: finds out why, and says what to do. */
export function UnknownLabel({ token, vehicles, refetch }: UnknownLabelProps): ReactNode {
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
