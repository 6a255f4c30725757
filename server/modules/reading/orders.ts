import { tankFor } from '@/domain/fuel/fuel-types';
import { findNeighbours, RECENT, usualDistance } from '@/domain/fuel/neighbours';
import type { ReadablePhoto } from '@/domain/reading/figures';
import { panelHint, receiptHint } from '@/domain/reading/hints';
import { fromThousandthsOrNull } from '@/domain/units';
import type { PhotoOrder } from '@/reading/read-photo';
import type { Caller, Reader } from '@server/crud/reader';
import { acceptedJumps } from '@server/modules/fuel-logs/check-entry';
import {
  loadLatestLogs,
  loadRoad,
  type StoredLog,
  type StoredVehicle,
} from '@server/modules/fuel-logs/log-table';

/** A stored log, or one that is about to be entered. */
export type Occasion = Pick<
  StoredLog,
  'id' | 'occurredAt' | 'localDate' | 'fuelType' | 'mileage' | 'oldMeterEnd' | 'newMeterStart'
>;

/** Whether both the server and the business have it switched on. */
export function readsPhotos({ services, actor }: Caller): boolean {
  return services.settings.PHOTO_READING && actor.business.readPhotos;
}

async function findReadingBefore(
  reader: Reader,
  vehicle: StoredVehicle,
  log: Occasion,
): Promise<number | null> {
  if (log.newMeterStart !== null) return log.newMeterStart;
  const others = (await loadRoad(reader, vehicle.id)).filter(({ id }) => id !== log.id);
  return findNeighbours(log, others, vehicle, acceptedJumps(others)).previous?.mileage ?? null;
}

/**
 * How to read one of a log's photos, by what was known of its vehicle before it. The log's own figures never guide
 * the reading that checks them. Nothing for the panel of a vehicle without a meter.
 */
export async function orderFor(
  reader: Reader,
  vehicle: StoredVehicle,
  log: Occasion,
  photo: ReadablePhoto,
): Promise<PhotoOrder | undefined> {
  const { business } = reader.actor;
  const { logs } = await loadLatestLogs(reader, vehicle.id, RECENT.logs, log.occurredAt);
  if (photo === 'billImage') {
    const product = log.fuelType ?? vehicle.fuelType;
    const paid = logs.findLast(
      (other) =>
        !other.voided && other.totalExpense && tankFor(vehicle, other.fuelType) === tankFor(vehicle, product),
    );
    return {
      receipt: receiptHint(
        { product, lastPrice: fromThousandthsOrNull(paid?.fuelCost), today: log.localDate },
        business,
      ),
    };
  }
  if (vehicle.meter === 'none') return undefined;
  const distances = logs.flatMap(({ distance }) => distance || []).slice(-RECENT.distances);
  const mileage = fromThousandthsOrNull(await findReadingBefore(reader, vehicle, log));
  return {
    panel: panelHint(
      { ...vehicle, mileage, usualDistance: fromThousandthsOrNull(usualDistance(distances)) },
      business,
    ),
  };
}
