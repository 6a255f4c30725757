import { useEffect, useState, type ReactNode } from 'react';
import { ROLES } from '@/domain/roles';
import { useAccount, useBusiness, useViewer } from '@/providers/business-context';
import { fuelLogs } from '@/resources/fuel-logs';
import { can } from '@/schema/access';
import { keptVehicles } from './kept-vehicles';
import { startSender } from './outbox/sender';
import { useVehicles } from './use-vehicles';

function installApp(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  navigator.serviceWorker
    .register('/sw.js')
    .catch((error: unknown) => console.warn('La aplicación no podrá abrirse sin conexión', error));
}

function VehicleKeeper({ onKept }: { onKept?: () => void }): null {
  const { list } = useVehicles();
  useEffect(() => {
    if (list) onKept?.();
  }, [list, onKept]);
  return null;
}

/** On any page: sends the outbox, and gets the device ready to log with no signal. */
export function Background(): ReactNode {
  const userId = useAccount().id;
  const businessId = useBusiness().id;
  const viewer = useViewer();
  const [hasNoVehicles, setNoVehicles] = useState(false);
  useEffect(installApp, []);
  useEffect(() => startSender(userId), [userId]);
  useEffect(() => {
    void keptVehicles([userId, businessId]).then((kept) => setNoVehicles(!kept));
  }, [userId, businessId]);

  if (!can(fuelLogs, viewer, 'create')) return null;
  // A driver's few are kept current. A whole company's are fetched once, and then only by the form.
  return viewer.role === ROLES.operator ? (
    <VehicleKeeper />
  ) : (
    hasNoVehicles && <VehicleKeeper onKept={() => setNoVehicles(false)} />
  );
}
