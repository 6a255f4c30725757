import type { LoggableVehicle } from './loggable-vehicle';
import { withDatabase } from './outbox/device-database';

type Owner = [userId: string, businessId: string];

/** The list that the server last gave this user on this device. */
export function keptVehicles(owner: Owner): Promise<LoggableVehicle[] | undefined> {
  return withDatabase((database) => database.get('vehicles', owner)).catch(() => undefined);
}

export async function keepVehicles(owner: Owner, vehicles: LoggableVehicle[]): Promise<void> {
  await withDatabase((database) => database.put('vehicles', vehicles, owner)).catch((error: unknown) =>
    console.warn('No se pudieron guardar los vehículos', error),
  );
}
