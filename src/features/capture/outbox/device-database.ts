import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { LoggableVehicle } from '@/features/capture/loggable-vehicle';
import type { Problem } from '@/domain/problem';
import type { Values } from '@/schema/row';

/** A log that the server does not have yet. Every later build must still read what this one stored. */
export interface LocalLog {
  /** The id that the server will store it under, which makes sending it twice harmless. */
  id: string;
  userId: string;
  businessId: string;
  state: 'draft' | 'waiting' | 'refused';
  vehicleId: string;
  vehicleLabel: string;
  qrToken?: string;
  /** Without its photos. A draft holds what was typed; the others, what is to be sent. */
  values: Values;
  savedAt: number;
  /** Why the server refused it. */
  problem?: Problem;
}

/** Bytes, not blobs: Safari refuses those in private windows, and can lose their content. */
export type StoredPhotos = Record<string, { type: string; bytes: ArrayBuffer }>;

interface Stores extends DBSchema {
  logs: { key: string; value: LocalLog; indexes: { userId: string } };
  /** By log id. Apart, so that listing the outbox reads no photo. */
  photos: { key: string; value: StoredPhotos };
  vehicles: { key: [userId: string, businessId: string]; value: LoggableVehicle[] };
}

let opening: Promise<IDBPDatabase<Stores>> | undefined;

export function deviceDatabase(): Promise<IDBPDatabase<Stores>> {
  const forget = (): void => (opening = undefined);
  opening ??= openDB<Stores>('tanqueo', 1, {
    upgrade(database) {
      database.createObjectStore('logs', { keyPath: 'id' }).createIndex('userId', 'userId');
      database.createObjectStore('photos');
      database.createObjectStore('vehicles');
    },
    // A newer build in another tab is waiting to upgrade it.
    blocking() {
      void opening?.then((database) => database.close());
      forget();
    },
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}
