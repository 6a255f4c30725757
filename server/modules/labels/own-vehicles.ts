import { sql, type Compilable, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import * as z from 'zod';
import { FUEL_TYPES, productsOf, VEHICLE_FUELS, type FuelType } from '@/domain/fuel/fuel-types';
import { METERS } from '@/domain/fuel/log';
import { totalMeterShift } from '@/domain/fuel/meter';
import { RECENT, usualDistance } from '@/domain/fuel/neighbours';
import { compareLogs } from '@/domain/fuel/order';
import { hashLabelToken } from '@/domain/labels';
import { DISTANCE_UNITS, fromThousandthsOrNull } from '@/domain/units';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { can, scopeFor } from '@/schema/access';
import { basicRowValidator, withTotal } from '@server/crud/contracts';
import { isShown } from '@server/crud/hidden-rows';
import { basicRow } from '@server/crud/list';
import { longReader } from '@server/crud/long-reader';
import { memberQuery } from '@server/crud/member-query';
import { readerFor, type Reader } from '@server/crud/reader';
import { businessTable, isIn, scopedRows } from '@server/crud/rows';
import type { StoredLog } from '@server/modules/fuel-logs/log-table';
import { isListed, listParameter } from '@server/platform/database/lists';
import type { Tables } from '@server/platform/database/tables';
import { memberRoute } from '@server/platform/http/route';

const JUMP = '%"mileageJump"%';
const PLACE = ['id', 'vehicleId', 'kind', 'occurredAt', 'mileage', 'oldMeterEnd', 'newMeterStart'] as const;

type PlacedLog = Pick<StoredLog, (typeof PLACE)[number]>;

interface LastReadings {
  /** The previous reading of a log entered now, as `findNeighbours` gives it, in thousandths. */
  previous: { mileage: number; occurredAt: number | null } | null;
  usualDistance: number | null;
}

type Found = Tables['vehicles'] & {
  previousId: string | null;
  distances: string | null;
  lastFuelCost: number | null;
  lastSecondCost: number | null;
  lastAdBlueCost: number | null;
};

type VehicleWithReadings = Found & LastReadings;

const VEHICLE_LOGS = sql`"fuelLogs" where "businessId" = vehicles."businessId" and "vehicleId" = vehicles.id`;

/**
 * A column of the outer vehicle's last logs. The order is exactly that of their index, which is then walked
 * backwards. With any other, SQLite reads all of the business's logs for each vehicle.
 */
function lastLogs(
  column: keyof StoredLog | RawBuilder<unknown>,
  condition: RawBuilder<unknown>,
  count = 1,
): RawBuilder<unknown> {
  return sql`(select ${typeof column === 'string' ? sql.id(column) : column} from ${VEHICLE_LOGS} and ${condition}
    order by "occurredAt" desc, id desc limit ${sql.lit(count)})`;
}

/** A column of the very last log. Those of one instant are told apart as `compareLogs` does. */
function lastLog(column: keyof StoredLog, condition: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`(select ${sql.id(column)} from ${VEHICLE_LOGS} and ${condition}
    and "occurredAt" = ${lastLogs('occurredAt', condition)} order by mileage desc nulls last, kind desc, id desc limit 1)`;
}

function vehiclesQuery(reader: Reader, flagsJumps: boolean): Compilable<Found> {
  // As in `businessTable`. Each of the subqueries would otherwise build its own empty list of hidden imports.
  const shown = reader.actor.stagedImport ? isShown(reader) : sql`1 = 1`;
  // With its flag switched off, a jump is known only by having no distance.
  const isNoJump = flagsJumps ? sql`flags not like ${JUMP}` : sql`coalesce(distance, hours) is not null`;
  const isReading = sql`${shown} and trusted = 1 and (${isNoJump} or "acceptedFlags" like ${JUMP})`;
  const span = sql`coalesce(distance, hours)`;
  const distances = lastLogs(sql`${span} as distance`, sql`${shown} and ${span} > 0`, RECENT.distances);
  const hasMeter = sql`meter != 'none'`;
  const isPaid = sql`${shown} and voided = 0 and "totalExpense" > 0`;
  const isFirstFuel = sql`(series = '' or series like '% only' or series like '% first')`;
  const recent = lastLogs(sql`"occurredAt", "fuelCost", series`, isPaid, RECENT.logs);
  // Many vehicles never buy what they could. Their roll-ups tell that without a look at the logs.
  const wasBought = (series: string): RawBuilder<unknown> =>
    sql`exists (select 1 from "rollUps" where key = vehicles.id and "businessId" = vehicles."businessId"
      and grain = 'vehicleId' and span = 'year' and series like ${series})`;
  const recentCost = (applies: RawBuilder<unknown>, series: string): RawBuilder<unknown> =>
    sql`case when ${applies} and ${wasBought(series)} then (select "fuelCost" from ${recent} as recent where series like ${series}
      order by "occurredAt" desc limit 1) end`;
  return scopedRows(reader, vehicles)
    .where('archived', '=', 0)
    .selectAll()
    .select([
      sql`case when ${hasMeter} then ${lastLog('id', isReading)} end`.as('previousId'),
      lastLog('fuelCost', sql`${isPaid} and ${isFirstFuel}`).as('lastFuelCost'),
      recentCost(sql`"secondFuelType" is not null`, '% second').as('lastSecondCost'),
      recentCost(sql`'diesel' in ("fuelType", "secondFuelType")`, '% additive %').as('lastAdBlueCost'),
      sql`case when ${hasMeter} then (select string_agg(cast(distance as text), ',') from ${distances} as recent) end`.as(
        'distances',
      ),
    ])
    .$castTo<Found>();
}

const findVehicles = memberQuery((reader) => vehiclesQuery(reader, true));
const findVehiclesWithoutJumpFlag = memberQuery((reader) => vehiclesQuery(reader, false));

function placedLogs(reader: Reader): SelectQueryBuilder<Tables, 'fuelLogs', PlacedLog> {
  return reader.db
    .selectFrom('fuelLogs')
    .select(PLACE)
    .where('businessId', '=', reader.actor.business.id)
    .where(isShown(reader));
}

const findMeterChanges = memberQuery((reader) => placedLogs(reader).where('newMeterStart', 'is not', null));

const findLogsById = memberQuery((reader, { ids }: { ids: unknown }) =>
  placedLogs(reader).where(isListed(reader.services.database.kind, 'id', ids)),
);

function previousReading(
  vehicle: Tables['vehicles'],
  log: PlacedLog | undefined,
  meterChanges: PlacedLog[],
): LastReadings['previous'] {
  const reading = log ? log.mileage : vehicle.initialMileage;
  if (reading === null || vehicle.meter === 'none') return null;
  const shift = totalMeterShift(meterChanges.filter((change) => !log || compareLogs(change, log) > 0));
  const occurredAt = log?.occurredAt ?? (reading > 0 ? vehicle.createdAt : null);
  return { mileage: Math.max(0, reading - shift), occurredAt };
}

/** The unarchived vehicles in the actor's scope, with what the ledger has stored about their last logs. */
async function vehiclesWithReadings(reader: Reader): Promise<VehicleWithReadings[]> {
  const isJumpFlagOff = reader.actor.business.disabledFlags.includes('mileageJump');
  const found = await (isJumpFlagOff ? findVehiclesWithoutJumpFlag : findVehicles)(reader, {});
  const previousIds = found.flatMap(({ previousId }) => previousId ?? []);
  const meterChanges = await findMeterChanges(reader, {});
  const logs = await findLogsById(reader, { ids: listParameter(reader.services.database.kind, previousIds) });
  const previousLogs = new Map(logs.map((log) => [log.vehicleId, log]));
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

const ownVehicleValidator = basicRowValidator.extend({
  plateNumber: z.string().nullable(),
  vehicleNumber: z.string(),
  brand: z.string().nullable(),
  model: z.string().nullable(),
  meter: z.enum(METERS),
  meterUnit: z.enum(DISTANCE_UNITS).nullable(),
  fuelType: z.enum(VEHICLE_FUELS).nullable(),
  fuelTankCapacity: z.number().nullable(),
  secondFuelType: z.enum(VEHICLE_FUELS).nullable(),
  secondTankCapacity: z.number().nullable(),
  products: z
    .array(z.object({ fuelType: z.enum(FUEL_TYPES), lastFuelCost: z.number().nullable() }))
    .describe('What it takes, each with the price that was last paid.'),
  mileage: z.number().nullable().describe('The reading that the next log is checked against.'),
  mileageAt: z.iso.datetime().nullable(),
  fuelGaugePercent: z.number().nullable(),
  usualDistance: z
    .number()
    .nullable()
    .describe('The median of its recent distances, or hours, between logs.'),
  lastFuelCost: z.number().nullable().describe('Of its first fuel.'),
  custom: z.record(z.string(), z.unknown()).describe('Its custom values, which a log of it starts with.'),
  labelHashes: z.array(z.string()).describe('The SHA-256 of each of its label tokens, in hexadecimal.'),
});

const byLabel = new Intl.Collator('en', { numeric: true });

const findLabels = memberQuery((reader) =>
  businessTable(reader, 'labels')
    .select(['vehicleId', 'token'])
    .where('revokedAt', 'is', null)
    .where(isIn('vehicleId', scopedRows(reader, vehicles).select('id')))
    .orderBy('id'),
);

async function hashesByVehicle(reader: Reader): Promise<Map<unknown, string[]>> {
  const labels = await findLabels(reader, {});
  const hashes = new Map<unknown, string[]>();
  for (const { vehicleId, token } of labels)
    hashes.set(vehicleId, [...(hashes.get(vehicleId) ?? []), hashLabelToken(token as string)]);
  return hashes;
}

function present(
  vehicle: VehicleWithReadings,
  labelHashes: string[] = [],
): z.infer<typeof ownVehicleValidator> {
  const { plateNumber, vehicleNumber, brand, model, meter, meterUnit, fuelType, secondFuelType, previous } =
    vehicle;
  const lastCostOf = (product: FuelType): number | null => {
    if (product === 'adblue') return vehicle.lastAdBlueCost;
    return product === fuelType ? vehicle.lastFuelCost : vehicle.lastSecondCost;
  };
  const readAt = previous?.occurredAt ?? null;
  return {
    ...basicRow(vehicles, { ...vehicle }),
    plateNumber,
    vehicleNumber,
    brand,
    model,
    meter,
    meterUnit,
    fuelType,
    fuelTankCapacity: fromThousandthsOrNull(vehicle.fuelTankCapacity),
    secondFuelType,
    secondTankCapacity: fromThousandthsOrNull(vehicle.secondTankCapacity),
    products: productsOf(vehicle).map((product) => ({
      fuelType: product,
      lastFuelCost: fromThousandthsOrNull(lastCostOf(product)),
    })),
    mileage: fromThousandthsOrNull(previous?.mileage),
    mileageAt: readAt === null ? null : new Date(readAt).toISOString(),
    fuelGaugePercent: fromThousandthsOrNull(vehicle.fuelGaugePercent),
    usualDistance: fromThousandthsOrNull(vehicle.usualDistance),
    lastFuelCost: fromThousandthsOrNull(vehicle.lastFuelCost),
    custom: JSON.parse(vehicle.custom ?? '{}') as Record<string, unknown>,
    labelHashes,
  };
}

export const ownVehiclesRoute = memberRoute({
  method: 'GET',
  path: '/user/vehicle',
  summary: 'List the vehicles that the caller may log for, with what a phone needs to do so offline',
  resource: vehicles.name,
  permits: (actor) => can(fuelLogs, actor, 'create'),
  response: z.array(ownVehicleValidator),
  beside: withTotal,
  async handle(call) {
    // An administrator's list looks up the last logs of every vehicle.
    const isAll = scopeFor(vehicles, call.actor.role, 'read')?.kind === 'business';
    const reader = isAll ? await longReader(readerFor(call), fuelLogs) : readerFor(call);
    const [found, hashes] = await Promise.all([vehiclesWithReadings(reader), hashesByVehicle(reader)]);
    const data = found
      .map((vehicle) => present(vehicle, hashes.get(vehicle.id)))
      .sort((first, second) => byLabel.compare(first.label, second.label));
    return { data, total: data.length };
  },
});
