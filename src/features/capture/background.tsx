import { useEffect, useState, type ReactNode } from 'react';
import { HOUR } from '@/domain/calendar';
import { ROLES } from '@/domain/roles';
import { useAccount, useBusiness, useViewer } from '@/hooks/business-context';
import { i18n } from '@/client/i18n';
import { readStored, writeStored } from '@/client/local-storage';
import { currentToast, notify, type Toast } from '@/client/toasts';
import { sessionStore, tabHistory } from '@/client/session';
import { useMay } from '@/hooks/use-may';
import { fuelLogs } from '@/resources/fuel-logs';
import { useKeptDue } from './due-note';
import { askToPersist, keptVehicles } from './outbox/device-database';
import { isUnsent, readLogs } from './outbox/local-logs';
import { startSender } from './outbox/sender';
import { useQuestionKeeper } from './questions/kept-questions';
import { useRecentStations } from './use-recent-stations';
import { useVehicles } from './use-vehicles';

function installApp(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  navigator.serviceWorker
    .register('/sw.js')
    .catch((error: unknown) => console.warn('La aplicación no podrá abrirse sin conexión', error));
}

function protectOutbox(): void {
  // Asked only once, because some browsers show the user a permission prompt.
  if (readStored('askedToPersist')) return;
  writeStored('askedToPersist', 'true');
  askToPersist();
}

let keptNotice: Toast | undefined;

/** Tells someone whose session has ended by itself that their logs are safe. It shows until the next login. */
async function reassure(userId: string): Promise<void> {
  const count = (await readLogs(userId).catch(() => [])).filter(isUnsent).length;
  if (count === 0 || sessionStore.get() || tabHistory.loggedOut) return;
  notify('warning', i18n.t('capture.outbox.sessionEnded', { count }), HOUR);
  keptNotice = currentToast.get();
}

/** Asking for the vehicles, the stations and what is due is what keeps them on the device. */
function VehicleKeeper({ onKept }: { onKept?: () => void }): null {
  const { list } = useVehicles();
  useRecentStations();
  useKeptDue();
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
  const mayLog = useMay(fuelLogs, 'create');
  const [hasNoVehicles, setNoVehicles] = useState(false);
  useQuestionKeeper(mayLog);
  useEffect(installApp, []);
  useEffect(() => {
    if (mayLog) protectOutbox();
  }, [mayLog]);
  useEffect(() => startSender(userId), [userId]);
  useEffect(() => {
    if (currentToast.get() === keptNotice) currentToast.set(undefined);
    return () => void reassure(userId);
  }, [userId]);
  useEffect(() => {
    void keptVehicles([userId, businessId]).then((kept) => setNoVehicles(!kept));
  }, [userId, businessId]);

  if (!mayLog) return null;
  // A driver's few vehicles are kept up to date on the device. A whole company's are fetched once, and after that only
  // when the form opens.
  return viewer.role === ROLES.operator ? (
    <VehicleKeeper />
  ) : (
    hasNoVehicles && <VehicleKeeper onKept={() => setNoVehicles(false)} />
  );
}
