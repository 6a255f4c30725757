import { useEffect, useState } from 'react';
import type { ApiError } from '@/client/api-error';
import { useAccount, useBusiness } from '@/hooks/business-context';
import { useApiQuery } from '@/hooks/use-api';
import { vehicles as vehicleResource } from '@/resources/vehicles';
import { keepVehicles, keptVehicles } from './outbox/device-database';
import type { LoggableVehicle } from './loggable-vehicle';
import { sentLogs } from './outbox/deliver';

export interface Vehicles {
  /** The server's list, or until it answers, the one that it last gave this device. */
  list: LoggableVehicle[] | undefined;
  /** Why there is no list at all. */
  error: ApiError | undefined;
  refetch: () => Promise<unknown>;
}

export function useVehicles(): Vehicles {
  const userId = useAccount().id;
  const businessId = useBusiness().id;
  const { data, error, state } = useApiQuery('GET ./user/vehicle', {}, { live: [vehicleResource.name] });
  const { refetch } = state;
  const fresh = Array.isArray(data) ? data : undefined;
  const [kept, setKept] = useState<{ list?: LoggableVehicle[] }>();

  useEffect(() => sentLogs.subscribe(() => void refetch({ cancelRefetch: false })), [refetch]);
  useEffect(() => {
    void keptVehicles([userId, businessId]).then((list) => setKept({ list }));
  }, [userId, businessId]);
  useEffect(() => {
    if (fresh) void keepVehicles([userId, businessId], fresh);
  }, [fresh, userId, businessId]);

  const list = fresh ?? kept?.list;
  return { list, error: (kept && !list && error) || undefined, refetch };
}
