import { useCustom } from '@refinedev/core';
import { useEffect, useState } from 'react';
import type { ApiError } from '@/client/api-error';
import { useAccount, useBusiness, useBusinessUrl } from '@/hooks/business-context';
import { useLiveRefetch } from '@/hooks/use-live-refetch';
import { vehicles as vehicleResource } from '@/resources/vehicles';
import { keepVehicles, keptVehicles } from './kept-vehicles';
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
  const { query } = useCustom<LoggableVehicle[], ApiError>({
    url: useBusinessUrl()('user/vehicle'),
    method: 'get',
    errorNotification: false,
  });
  const { refetch } = query;
  const fresh = Array.isArray(query.data?.data) ? query.data.data : undefined;
  const [kept, setKept] = useState<{ list?: LoggableVehicle[] }>();

  useLiveRefetch([vehicleResource.name], refetch);
  useEffect(() => sentLogs.subscribe(() => void refetch({ cancelRefetch: false })), [refetch]);
  useEffect(() => {
    void keptVehicles([userId, businessId]).then((list) => setKept({ list }));
  }, [userId, businessId]);
  useEffect(() => {
    if (fresh) void keepVehicles([userId, businessId], fresh);
  }, [fresh, userId, businessId]);

  const list = fresh ?? kept?.list;
  return { list, error: (kept && !list && query.error) || undefined, refetch };
}
