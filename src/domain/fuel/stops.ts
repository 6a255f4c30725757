import { fuelBoughtBy } from './gauge';
import type { LedgerLog, LedgerVehicle } from './log';
import { meterShift } from './meter';
import { greatestDistance } from './mileage-limits';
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
  | 'oldMeterEnd'
  | 'newMeterStart'
  | 'voided'
>;

/** A log that is not void, with its position in the vehicle's total distance. */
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
  for (const stop of stops) {
    fuelBought += fuelBoughtBy(stop.log);
    if (stop.odometer === null) continue;
    if (previous !== null) {
      const distance = stop.odometer - previous;
      const limit = greatestDistance(fuelBought, vehicle);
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
  trust: Trust = (readings) => trustedChain(readings, vehicle.distanceUnit),
): Stop<Log>[] {
  const stops: Stop<Log>[] = [];
  let shift = 0;
  for (const log of orderedLogs) {
    shift += meterShift(log);
    if (!log.voided) stops.push({ log, meterShift: shift, odometer: null, distance: null, jump: null });
  }
  trustReadings(stops, trust);
  measureDistances(stops, vehicle);
  return stops;
}
