import type { SelectQueryBuilder } from 'kysely';
import type { Entry } from '@/domain/fuel/entry';
import type { FlagCode, LedgerLog } from '@/domain/fuel/log';
import type { NeighbourVehicle } from '@/domain/fuel/neighbours';
import { compareLogs } from '@/domain/fuel/order';
import type { ReceiptFigure } from '@/domain/fuel/receipt';
import type { Fitting } from '@/domain/maintenance/brands-driven';
import { fuelLogs } from '@/resources/fuel-logs';
import { hasColumn } from '@/schema/fields';
import type { Reader } from '@server/crud/reader';
import type { Bit, Tables } from '@server/platform/database/tables';
import { notFound } from '@server/platform/refusal';

declare module '@server/platform/database/tables' {
  interface PrivateColumns {
    'fuel-logs': {
      billHash: string | null;
      workedOutFigure: ReceiptFigure | null;
      voided: Bit;
      /** JSON lists of flag codes: see `ReviewFacts`. */
      acceptedFlags: string;
      heldFlags: string;
      trusted: Bit;
      stretchDistance: number | null;
      /** A JSON list of those that the stretch was driven on, if any. */
      tireBrands: string | null;
      mileageBefore: number | null;
      /** What it first said, by which a file that is sent again knows it: see `imports/known-logs.ts`. */
      originalEntry: string | null;
      originalVehicleId: string | null;
      originalVehicleName: string | null;
    };
  }
}

export type StoredLog = Tables['fuelLogs'];
export type StoredVehicle = Tables['vehicles'] & NeighbourVehicle;

/** Every column of a new log. It has these figures until the ledger has run, which it does before the commit. */
export const BLANK_LOG = Object.fromEntries([
  ...[
    ...Object.entries(fuelLogs.fields).flatMap(([name, field]) => (hasColumn(field) ? name : [])),
    ...['id', 'businessId', 'version', 'archived', 'createdAt', 'createdBy', 'updatedAt'],
    ...['billHash', 'workedOutFigure', 'stretchDistance', 'tireBrands', 'mileageBefore'],
    ...['originalEntry', 'originalVehicleId', 'originalVehicleName'],
  ].map((name) => [name, null]),
  ...Object.entries({ trusted: 0, fuelAtStake: 0, flags: '[]', flagDetails: '[]', status: 'ok' }),
  ...Object.entries({ reviewed: 0, voided: 0, acceptedFlags: '[]', heldFlags: '[]' }),
]) as StoredLog;

export function parseCodes(json: string): FlagCode[] {
  return JSON.parse(json) as FlagCode[];
}

/** Naming each field is several times faster than spreading the row, which a large import feels. */
export function toLedgerLog(log: StoredLog): LedgerLog {
  return {
    id: log.id,
    kind: log.kind,
    occurredAt: log.occurredAt,
    localDate: log.localDate,
    mileage: log.mileage,
    mileageBefore: log.mileageBefore,
    fuelGaugeInitial: log.fuelGaugeInitial,
    fuelGaugeFinal: log.fuelGaugeFinal,
    fuelAmount: log.fuelAmount,
    fuelCost: log.fuelCost,
    totalExpense: log.totalExpense,
    fuelType: log.fuelType,
    receiptNumber: log.receiptNumber,
    billHash: log.billHash,
    oldMeterEnd: log.oldMeterEnd,
    newMeterStart: log.newMeterStart,
    // The flag gets its words when it is read.
    overrideReason: log.overrideReason ?? log.systemReason,
    fullTank: log.fullTank === 1,
    missedFill: log.missedFill === 1,
    imported: log.source === 'import',
    voided: log.voided === 1,
  };
}

export function toEntry(log: StoredLog): Entry {
  return Object.assign(toLedgerLog(log), { tax: log.tax });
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

/** Void ones too, whatever the actor may see: a figure never depends on who asks. */
function allLogs({ db, actor }: Reader): SelectQueryBuilder<Tables, 'fuelLogs', StoredLog> {
  return db.selectFrom('fuelLogs').selectAll().where('businessId', '=', actor.business.id);
}

export function loadLogs(reader: Reader, vehicleId: string): Promise<StoredLog[]> {
  return allLogs(reader).where('vehicleId', '=', vehicleId).execute();
}

/** Up to `count` of a vehicle's last logs, in the ledger's order, and whether they are all that it has. */
export async function loadLatestLogs(
  reader: Reader,
  vehicleId: string,
  count: number,
): Promise<{ logs: StoredLog[]; isWhole: boolean }> {
  const found = await allLogs(reader)
    .where('vehicleId', '=', vehicleId)
    .orderBy('occurredAt', 'desc')
    .limit(count)
    .execute();
  // The limit may have cut through the logs of one instant.
  const cut = found[count - 1]?.occurredAt;
  return {
    logs: found.filter((log) => log.occurredAt !== cut).sort(compareLogs),
    isWhole: cut === undefined,
  };
}

export function loadLog(reader: Reader, id: string): Promise<StoredLog> {
  return allLogs(reader).where('id', '=', id).executeTakeFirstOrThrow(notFound);
}

/** Whether another log of the vehicle has the same photo of a bill. */
export async function sharesBill(reader: Reader, { id, vehicleId, billHash }: StoredLog): Promise<boolean> {
  if (billHash === null) return false;
  const alike = allLogs(reader).where('vehicleId', '=', vehicleId).where('billHash', '=', billHash);
  return (await alike.where('id', '!=', id).limit(1).executeTakeFirst()) !== undefined;
}

export function loadTires({ db, actor }: Reader, vehicleId: string): Promise<Fitting[]> {
  return db
    .selectFrom('tires')
    .select(['brand', 'fittedOn', 'fittedMileage', 'removedOn', 'removedMileage'])
    .where('businessId', '=', actor.business.id)
    .where('vehicleId', '=', vehicleId)
    .where('archived', '=', 0)
    .execute();
}
