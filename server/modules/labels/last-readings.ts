import { sql, type RawBuilder } from 'kysely';
import { totalMeterShift } from '@/domain/fuel/meter';
import { usualDistance } from '@/domain/fuel/neighbours';
import { compareLogs } from '@/domain/fuel/order';
import { vehicles } from '@/resources/vehicles';
import type { Reader } from '@server/crud/reader';
import { scopedRows } from '@server/crud/rows';
import type { StoredLog } from '@server/modules/fuel-logs/log-table';
import { chunksOf } from '@server/platform/database/chunks';
import type { Tables } from '@server/platform/database/tables';

const RECENT_DISTANCES = 10;
const JUMP = '%"mileageJump"%';
const PLACE = ['id', 'vehicleId', 'kind', 'occurredAt', 'mileage', 'oldMeterEnd', 'newMeterStart'] as const;

type PlacedLog = Pick<StoredLog, (typeof PLACE)[number]>;

interface LastReadings {
  /** The previous reading of a log entered now, as `findNeighbours` gives it, in thousandths. */
  previous: { mileage: number; occurredAt: number | null } | null;
  usualDistance: number | null;
  lastFuelCost: number | null;
}

type Found = Tables['vehicles'] & {
  previousId: string | null;
  distances: string | null;
  lastFuelCost: number | null;
};

export type VehicleWithReadings = Tables['vehicles'] & LastReadings;

const VEHICLE_LOGS = sql`"fuelLogs" where "businessId" = vehicles."businessId" and "vehicleId" = vehicles.id`;

/**
 * A column of the outer vehicle's last logs. The order is exactly that of their index, which is then walked
 * backwards. With any other, SQLite reads all of the business's logs for each vehicle.
 */
function lastLogs(column: keyof StoredLog, condition: RawBuilder<unknown>, count = 1): RawBuilder<unknown> {
  return sql`(select ${sql.id(column)} from ${VEHICLE_LOGS} and ${condition}
    order by "occurredAt" desc, id desc limit ${sql.lit(count)})`;
}

/** A column of the very last log. Those of one instant are told apart as `compareLogs` does. */
function lastLog(column: keyof StoredLog, condition: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`(select ${sql.id(column)} from ${VEHICLE_LOGS} and ${condition}
    and "occurredAt" = ${lastLogs('occurredAt', condition)} order by mileage desc nulls last, kind desc, id desc limit 1)`;
}

function findVehicles(reader: Reader): Promise<Found[]> {
  const isReading = sql`trusted = 1 and (flags not like ${JUMP} or "acceptedFlags" like ${JUMP})`;
  const distances = lastLogs('distance', sql`distance > 0`, RECENT_DISTANCES);
  return scopedRows(reader, vehicles)
    .where('archived', '=', 0)
    .selectAll()
    .select([
      lastLog('id', isReading).as('previousId'),
      lastLog('fuelCost', sql`voided = 0 and "fuelCost" is not null`).as('lastFuelCost'),
      sql`(select string_agg(cast(distance as text), ',') from ${distances} as recent)`.as('distances'),
    ])
    .execute() as Promise<unknown> as Promise<Found[]>;
}

function previousReading(
  vehicle: Tables['vehicles'],
  log: PlacedLog | undefined,
  meterChanges: PlacedLog[],
): LastReadings['previous'] {
  const reading = log ? log.mileage : vehicle.initialMileage;
  if (reading === null) return null;
  const shift = totalMeterShift(meterChanges.filter((change) => !log || compareLogs(change, log) > 0));
  const occurredAt = log?.occurredAt ?? (reading > 0 ? vehicle.createdAt : null);
  return { mileage: Math.max(0, reading - shift), occurredAt };
}

/** The unarchived vehicles in the actor's scope, with what the ledger has stored about their last logs. */
export async function vehiclesWithReadings(reader: Reader): Promise<VehicleWithReadings[]> {
  const found = await findVehicles(reader);
  const logs = reader.db
    .selectFrom('fuelLogs')
    .select(PLACE)
    .where('businessId', '=', reader.actor.business.id);
  const meterChanges = await logs.where('newMeterStart', 'is not', null).execute();
  const previousLogs = new Map<string, PlacedLog>();
  for (const ids of chunksOf(found.flatMap(({ previousId }) => previousId ?? []))) {
    for (const log of await logs.where('id', 'in', ids).execute()) previousLogs.set(log.vehicleId, log);
  }
  return found.map((vehicle) => ({
    ...vehicle,
    previous: previousReading(
      vehicle,
      previousLogs.get(vehicle.id),
      meterChanges.filter(({ vehicleId }) => vehicleId === vehicle.id),
    ),
    usualDistance: usualDistance(vehicle.distances?.split(',').map(Number) ?? []),
  }));
}
