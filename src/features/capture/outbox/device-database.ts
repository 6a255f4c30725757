import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { LoggableVehicle } from '@/features/capture/loggable-vehicle';
import { productsOf } from '@/domain/fuel/fuel-types';
import type { Problem } from '@/domain/problem';
import type { Values } from '@/schema/row';

/** A log that the server does not have yet. Every later build must still read what this one stored. */
export interface LocalLog {
  /** The id that the server will store it under, which makes sending it twice harmless. */
  id: string;
  userId: string;
  businessId: string;
  /** A discarded log is kept only while it may have arrived, or to tell its author that it had. */
  state: 'draft' | 'waiting' | 'refused' | 'discarded';
  vehicleId: string;
  vehicleLabel: string;
  /** How to show its reading. The first release knew only odometers in the business's unit. */
  panel?: Pick<LoggableVehicle, 'meter' | 'meterUnit'>;
  qrToken?: string;
  /** The charge that its author was asked about, and answers with this log. It is not sent: the two match by their figures. */
  chargeId?: string;
  /** Without its photos. A draft holds what was typed; the others, what is to be sent. */
  values: Values;
  savedAt: number;
  /** Why the server refused it. */
  problem?: Problem;
  /** Whether the server has it: `possible` after a send that got no answer. Read it with `arrivalOf`. */
  arrival?: Arrival;
  /** The values changed since it was first saved, which a copy that has already arrived would lack. */
  correctedFields?: string[];
  /** What has been typed into a correction that is not saved yet. */
  edits?: Values;
}

export type Arrival = 'none' | 'possible' | 'certain';

/** The first release did not record its attempts, so any log that it left waiting may have arrived. */
export function arrivalOf({ arrival, state }: LocalLog): Arrival {
  return arrival ?? (state === 'waiting' || state === 'discarded' ? 'possible' : 'none');
}

/** Bytes, not blobs: Safari refuses those in private windows, and can lose their content. */
export type StoredPhotos = Record<string, { type: string; bytes: ArrayBuffer }>;

interface Stores extends DBSchema {
  logs: { key: string; value: LocalLog; indexes: { userId: string } };
  /** By log id, and those of its `edits` by `<id>/edits`. Apart, so that listing the outbox reads no photo. */
  photos: { key: string; value: StoredPhotos };
  vehicles: { key: [userId: string, businessId: string]; value: LoggableVehicle[] };
}

type WithDatabase<Schema> = <Result>(
  work: (database: IDBPDatabase<Schema>) => Promise<Result>,
) => Promise<Result>;

/**
 * Gives what runs some work on a database, and if that fails, once more on a new connection: Safari drops the connection
 * of a page in the background, with no event to say so. The work must be safe to repeat.
 */
export function deviceDatabase<Schema>(
  name: string,
  create: (database: IDBPDatabase<Schema>) => void,
): WithDatabase<Schema> {
  type Connection = Promise<IDBPDatabase<Schema>>;
  let connection: Connection | undefined;

  function disconnect(dropped: Connection): void {
    if (connection === dropped) connection = undefined;
    dropped.then((database) => database.close()).catch(() => undefined);
  }

  function connect(): Connection {
    const opened: Connection = openDB<Schema>(name, 1, {
      upgrade: create,
      // A newer build in another tab is waiting to upgrade it.
      blocking: () => disconnect(opened),
    });
    return opened;
  }

  return (work) => {
    async function attempt(): Promise<Awaited<ReturnType<typeof work>>> {
      const current = (connection ??= connect());
      try {
        return await work(await current);
      } catch (error) {
        disconnect(current);
        throw error;
      }
    }
    return attempt().catch(attempt);
  };
}

export const withDatabase = deviceDatabase<Stores>('tanqueo', (database) => {
  database.createObjectStore('logs', { keyPath: 'id' }).createIndex('userId', 'userId');
  database.createObjectStore('photos');
  database.createObjectStore('vehicles');
});

/** Asks the browser not to clear the outbox when it runs short of space. Over plain HTTP it cannot be asked. */
export function askToPersist(): void {
  if ('storage' in navigator) navigator.storage.persist().catch(() => undefined);
}

type Owner = [userId: string, businessId: string];

/** What the first release kept lacks these, since all its vehicles had an odometer and one fuel. */
function ordinaryVehicle({ fuelType }: LoggableVehicle): Partial<LoggableVehicle> {
  const products = productsOf({ fuelType }).map((product) => ({ fuelType: product, lastFuelCost: null }));
  return { meter: 'distance', meterUnit: null, secondFuelType: null, secondTankCapacity: null, products };
}

/** The list that the server last gave this user on this device. */
export async function keptVehicles(owner: Owner): Promise<LoggableVehicle[] | undefined> {
  const kept = await withDatabase((database) => database.get('vehicles', owner)).catch(() => undefined);
  return kept?.map((vehicle) => ({ ...ordinaryVehicle(vehicle), ...vehicle }));
}

export async function keepVehicles(owner: Owner, vehicles: LoggableVehicle[]): Promise<void> {
  await withDatabase((database) => database.put('vehicles', vehicles, owner)).catch((error: unknown) =>
    console.warn('No se pudieron guardar los vehículos', error),
  );
}
