import type { LedgerLog, LedgerVehicle } from './log';
import { asLiquid, greatestDistance, greatestRise } from './mileage-limits';

export type MeterChange = Pick<LedgerLog, 'oldMeterEnd' | 'newMeterStart'>;

/** What a log's meter change adds to its own reading and to every later one; 0 without a change. */
export function meterShift({ oldMeterEnd, newMeterStart }: MeterChange): number {
  return oldMeterEnd === null || newMeterStart === null ? 0 : oldMeterEnd - newMeterStart;
}

/** What all these logs' changes add up to. Void logs count. */
export function totalMeterShift(logs: readonly MeterChange[]): number {
  return logs.reduce((total, log) => total + meterShift(log), 0);
}

type MeterLog = MeterChange & Pick<LedgerLog, 'mileage' | 'voided'>;

/** Whether a log's reading is of the meter that its own change starts, as it should be. */
export function readsNewMeter({ mileage, oldMeterEnd, newMeterStart }: MeterLog): boolean {
  if (mileage === null || oldMeterEnd === null || newMeterStart === null) return true;
  return Math.abs(mileage - newMeterStart) <= Math.abs(mileage - oldMeterEnd);
}

/**
 * Whether the first and last of these logs, which are in order and have no change between them, record the same one.
 * They do if the second ends its meter where the first did, although the meter in use never came near there. A meter
 * that rolls over twice does come near.
 */
function isSameChange(logs: readonly MeterLog[]): boolean {
  const [first, second] = [logs[0], logs.at(-1)];
  if (!first || !second) return false;
  if (first.oldMeterEnd === null || first.newMeterStart === null || second.oldMeterEnd === null) return false;
  const apart = Math.abs(second.oldMeterEnd - first.oldMeterEnd);
  if (logs.length === 2 && apart === 0 && second.newMeterStart === first.newMeterStart) return true;
  const reached =
    logs.slice(0, -1).findLast((log) => !log.voided && log.mileage !== null)?.mileage ?? first.newMeterStart;
  const unexplained = Math.abs(second.oldMeterEnd - reached);
  return apart <= unexplained / 10 && unexplained > Math.abs(reached - first.newMeterStart);
}

/** The other log that records the same meter change as this one, which is among them. */
export function findSameChange<Log extends MeterLog>(orderedLogs: readonly Log[], log: Log): Log | undefined {
  const place = orderedLogs.indexOf(log);
  const earlier = orderedLogs.findLastIndex((other, index) => index < place && other.oldMeterEnd !== null);
  if (earlier >= 0 && isSameChange(orderedLogs.slice(earlier, place + 1))) return orderedLogs[earlier];
  const later = orderedLogs.findIndex((other, index) => index > place && other.oldMeterEnd !== null);
  return later >= 0 && isSameChange(orderedLogs.slice(place, later + 1)) ? orderedLogs[later] : undefined;
}

type Read = MeterChange & Pick<LedgerLog, 'mileage' | 'occurredAt' | 'fuelAmount' | 'fuelType'>;

/**
 * The first log on a new meter, if a change just before or just after `log` would explain its reading. The ledger
 * trusts the longer run of readings, so the flagged logs can be those of either meter. A lone slip, after which the
 * readings go on as before, is no change. `readings` are `log` and its neighbours with a mileage, in order.
 */
export function findFirstOnNewMeter<Log extends Read>(
  readings: readonly Log[],
  log: Log,
  vehicle: LedgerVehicle,
): Log | undefined {
  function follows(from: number, to: number): boolean | undefined {
    const [earlier, later] = [readings[from], readings[to]];
    if (!earlier || !later) return undefined;
    const way = readings.slice(from + 1, to + 1);
    const rise = (later.mileage ?? 0) + totalMeterShift(way) - (earlier.mileage ?? 0);
    const fuel = way.reduce(
      (total, { fuelAmount, fuelType }) =>
        total + asLiquid(fuelAmount, fuelType ?? vehicle.fuelType, vehicle.volumeUnit),
      0,
    );
    const reach = greatestRise(later.occurredAt - earlier.occurredAt, vehicle);
    return rise >= 0 && rise <= Math.min(reach, greatestDistance(fuel, vehicle));
  }
  const startsMeter = (at: number): boolean =>
    follows(at - 1, at) === false &&
    !follows(at - 2, at) &&
    !follows(at - 1, at + 1) &&
    follows(at, at + 1) !== false;
  const place = readings.indexOf(log);
  const start = [place, place + 1].find(startsMeter);
  return start === undefined ? undefined : readings[start];
}
