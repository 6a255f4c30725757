import type { LoggableVehicle } from './loggable-vehicle';
import { deviceDatabase } from './outbox/device-database';

type Owner = [userId: string, businessId: string];

/** The list that the server last gave this user on this device. */
export function keptVehicles(owner: Owner): Promise<LoggableVehicle[] | undefined> {
  return deviceDatabase()
    .then((database) => database.get('vehicles', owner))
    .catch(() => undefined);
}

export async function keepVehicles(owner: Owner, vehicles: LoggableVehicle[]): Promise<void> {
  await deviceDatabase()
    .then((database) => database.put('vehicles', vehicles, owner))
    .catch((error: unknown) => console.warn('No se pudieron guardar los vehículos', error));
}
