import type { Meter } from '@/domain/fuel/log';
import {
  latestReading,
  onPresentMeter,
  presentReading,
  type Odometer,
  type Reading,
} from '@/domain/maintenance/odometer';
import type { DistanceUnit } from '@/domain/units';
import { isShown } from '@server/crud/hidden-rows';
import type { Reader } from '@server/crud/reader';
import { businessTable, isIn } from '@server/crud/rows';
import { chunksOf } from '@server/platform/database/chunks';

interface VehicleMeter extends Odometer {
  meter: Meter;
  meterUnit: DistanceUnit | null;
}

const UNREAD: Odometer = { mileage: null, changes: [] };

/** Where a meter is read apart from the fuel logs. */
const SERVICE_READINGS = [
  { table: 'tires', date: 'fittedOn', mileage: 'fittedMileage' },
  { table: 'tires', date: 'removedOn', mileage: 'removedMileage' },
  { table: 'oilChanges', date: 'changedOn', mileage: 'mileage' },
  { table: 'reminders', date: 'doneOn', mileage: 'mileage' },
];

async function loadServiceReadings(reader: Reader, ids: readonly string[]): Promise<Map<string, Reading[]>> {
  const readings = new Map(ids.map((id): [string, Reading[]] => [id, []]));
  for (const { table, date, mileage } of SERVICE_READINGS) {
    const found = await businessTable(reader, table)
      .select(['vehicleId', `${date} as date`, `${mileage} as mileage`])
      .where(isIn('vehicleId', ids))
      .where('archived', '=', 0)
      .where(mileage, 'is not', null)
      .$castTo<Reading & { vehicleId: string }>()
      .execute();
    for (const { vehicleId, ...reading } of found) readings.get(vehicleId)?.push(reading);
  }
  return readings;
}

/** Each vehicle's meter, from all its readings whatever the actor may see: a figure never depends on who asks. */
export async function loadOdometers(
  reader: Reader,
  rows: readonly { vehicleId: string }[],
): Promise<(vehicleId: string) => VehicleMeter> {
  const { db, actor } = reader;
  const odometers = new Map<string, VehicleMeter>();
  for (const ids of chunksOf([...new Set(rows.map(({ vehicleId }) => vehicleId))])) {
    const vehicles = await db
      .selectFrom('vehicles')
      .select(['id', 'mileage', 'meter', 'meterUnit'])
      .select(({ selectFrom }) =>
        selectFrom('fuelLogs')
          .select('localDate')
          .where('businessId', '=', actor.business.id)
          .whereRef('vehicleId', '=', 'vehicles.id')
          .where('trusted', '=', 1)
          .where(isShown(reader))
          .orderBy('occurredAt', 'desc')
          .limit(1)
          .as('loggedOn'),
      )
      .where('businessId', '=', actor.business.id)
      .where('id', 'in', ids)
      .execute();
    const changes = await db
      .selectFrom('fuelLogs')
      .select(['vehicleId', 'localDate', 'oldMeterEnd', 'newMeterStart'])
      .where('businessId', '=', actor.business.id)
      .where('vehicleId', 'in', ids)
      .where('newMeterStart', 'is not', null)
      .where('oldMeterEnd', 'is not', null)
      .where(isShown(reader))
      .$narrowType<{ oldMeterEnd: number; newMeterStart: number }>()
      .execute();
    const readings = await loadServiceReadings(reader, ids);
    for (const { id, mileage, meter, meterUnit, loggedOn } of vehicles) {
      const logged = { mileage, changes: changes.filter(({ vehicleId }) => vehicleId === id) };
      const since = readings.get(id)?.filter(({ date }) => date >= (loggedOn ?? '')) ?? [];
      const readable = meter === 'none' ? UNREAD : { ...logged, serviced: latestReading(since, logged) };
      odometers.set(id, { ...readable, meter, meterUnit });
    }
  }
  return (vehicleId) => odometers.get(vehicleId) ?? { ...UNREAD, meter: 'distance', meterUnit: null };
}

/** The last trusted reading up to a day, on the present meter. Without a log that early, it is the latest known. */
export async function readingOn(
  reader: Reader,
  vehicleId: string | null,
  day: string,
  odometer: Odometer,
): Promise<number | null> {
  if (!vehicleId) return null;
  const logged = await businessTable(reader, 'fuelLogs')
    .select(['localDate as date', 'mileage'])
    .where('vehicleId', '=', vehicleId)
    .where('trusted', '=', 1)
    .where('localDate', '<=', day)
    .orderBy('occurredAt', 'desc')
    .limit(1)
    .$castTo<Reading>()
    .executeTakeFirst();
  if (!logged) return presentReading(odometer);
  const serviced = odometer.serviced && odometer.serviced.date <= day ? odometer.serviced : undefined;
  return presentReading({ ...odometer, mileage: onPresentMeter(logged, odometer), serviced });
}
