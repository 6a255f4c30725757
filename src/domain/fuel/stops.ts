import type { LedgerLog, LedgerVehicle } from './log';
import { meterShift } from './meter';
import { asLiquid, greatestDistance } from './mileage-limits';
import { trustedChain, type TimedReading } from './trusted-chain';

/** All of a log that its place on the vehicle's road depends on. */
export type RoadLog = Pick<
  LedgerLog,
  | 'id'
  | 'kind'
  | 'occurredAt'
  | 'mileage'
  | 'mileageBefore'
  | 'fuelAmount'
  | 'fuelType'
  | 'oldMeterEnd'
  | 'newMeterStart'
  | 'voided'
>;

/** A log that is not void, with its position in the vehicle's total distance. On an hour meter, every distance is hours. */
export interface Stop<Log = LedgerLog> {
  log: Log;
  /** What the meter changes so far add to a reading. */
  meterShift: number;
  /** The reading plus that shift, when it is trusted. */
  odometer: number | null;
  /** From the previous trusted reading; null on a first that states none, on a jump and without a trusted reading. */
  distance: number | null;
  jump: { distance: number; limit: number } | null;
}

type StopReading = TimedReading & { stop: Stop<RoadLog> };

/** Picks the readings to trust. */
type Trust = (readings: readonly StopReading[]) => readonly StopReading[];

function trustReadings(stops: readonly Stop<RoadLog>[], trust: Trust): void {
  const readings = stops.flatMap((stop) => {
    const { mileage, occurredAt } = stop.log;
    return mileage === null ? [] : { stop, occurredAt, odometer: mileage + stop.meterShift };
  });
  for (const { stop, odometer } of trust(readings)) stop.odometer = odometer;
}

/** An export of a period lacks the reading before its first log, but says how far that log was from it. */
function statedDistance({ mileage, mileageBefore = null }: RoadLog): number | null {
  return mileage === null || mileageBefore === null || mileage < mileageBefore
    ? null
    : mileage - mileageBefore;
}

function measureDistances(stops: readonly Stop<RoadLog>[], vehicle: LedgerVehicle): void {
  let previous: number | null = null;
  let fuelBought = 0;
  let lastFill = 0;
  for (const stop of stops) {
    const { kind, fuelAmount, fuelType } = stop.log;
    if (kind === 'fill' && fuelType !== 'adblue') {
      lastFill = asLiquid(fuelAmount, fuelType ?? vehicle.fuelType, vehicle.volumeUnit);
      fuelBought += lastFill;
    }
    if (stop.odometer === null) continue;
    if (previous !== null) {
      const distance = stop.odometer - previous;
      // The road to an AdBlue pump was driven on the fill before it.
      const limit = greatestDistance(
        fuelType === 'adblue' ? Math.max(fuelBought, lastFill) : fuelBought,
        vehicle,
      );
      if (distance > limit) stop.jump = { distance, limit };
      else stop.distance = distance;
    } else stop.distance = statedDistance(stop.log);
    previous = stop.odometer;
    fuelBought = 0;
  }
}

/** `orderedLogs` are in the ledger's order, void ones included. */
export function findStops<Log extends RoadLog>(
  orderedLogs: readonly Log[],
  vehicle: LedgerVehicle,
  trust: Trust = (readings) => trustedChain(readings, vehicle),
): Stop<Log>[] {
  const stops: Stop<Log>[] = [];
  let shift = 0;
  for (const log of orderedLogs) {
    shift += meterShift(log);
    if (!log.voided) stops.push({ log, meterShift: shift, odometer: null, distance: null, jump: null });
  }
  if (vehicle.meter === 'none') return stops;
  trustReadings(stops, trust);
  measureDistances(stops, vehicle);
  return stops;
}
