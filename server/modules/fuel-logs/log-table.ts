import type { FlagCode, LedgerLog } from '@/domain/fuel/log';
import type { NeighbourVehicle } from '@/domain/fuel/neighbours';
import type { Reader } from '@server/crud/reader';
import type { Bit, Tables } from '@server/platform/database/tables';
import { notFound } from '@server/platform/refusal';

declare module '@server/platform/database/tables' {
  interface PrivateColumns {
    'fuel-logs': {
      billHash: string | null;
      voided: Bit;
      /** JSON lists of flag codes: see `ReviewFacts`. */
      acceptedFlags: string;
      heldFlags: string;
      trusted: Bit;
      stretchDistance: number | null;
    };
  }
}

export type StoredLog = Tables['fuelLogs'];
export type StoredVehicle = Tables['vehicles'] & NeighbourVehicle;

export function parseCodes(json: string): FlagCode[] {
  return JSON.parse(json) as FlagCode[];
}

export function toLedgerLog(log: StoredLog): LedgerLog {
  return {
    ...log,
    fullTank: log.fullTank === 1,
    missedFill: log.missedFill === 1,
    imported: log.source === 'import',
    voided: log.voided === 1,
  };
}

/** A vehicle as the ledger takes it, with the business's units. */
export async function loadVehicle({ db, actor }: Reader, id: string): Promise<StoredVehicle> {
  const { id: businessId, distanceUnit, volumeUnit } = actor.business;
  const vehicle = await db
    .selectFrom('vehicles')
    .selectAll()
    .where('businessId', '=', businessId)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  return { ...vehicle, distanceUnit, volumeUnit };
}

/** All of a vehicle's logs, void ones too, whatever the actor may see: a figure never depends on who asks. */
export function loadLogs({ db, actor }: Reader, vehicleId: string): Promise<StoredLog[]> {
  return db
    .selectFrom('fuelLogs')
    .selectAll()
    .where('businessId', '=', actor.business.id)
    .where('vehicleId', '=', vehicleId)
    .execute();
}

export function loadLog({ db, actor }: Reader, id: string): Promise<StoredLog> {
  return db
    .selectFrom('fuelLogs')
    .selectAll()
    .where('businessId', '=', actor.business.id)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
}
