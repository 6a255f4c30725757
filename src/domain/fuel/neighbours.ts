import type { MileageEntry, Neighbours, Reading } from './entry';
import type { LedgerLog, LedgerVehicle } from './log';
import { meterShift, totalMeterShift } from './meter';
import { compareLogs } from './order';
import { median } from './statistics';
import { findStops, type RoadLog, type Stop } from './stops';

const UNUSUAL_FACTOR = 3;
const FEWEST_DISTANCES = 3;

export interface NeighbourVehicle extends LedgerVehicle {
  initialMileage: number | null;
  createdAt: number;
}

type PlacedEntry = MileageEntry & Partial<Pick<LedgerLog, 'id' | 'kind'>>;

/** As a void log, the entry moves the meter for later logs and has no say in which of them are trusted. */
function asVoidLog({ id = '', kind = 'fill', ...entry }: PlacedEntry): RoadLog {
  const { occurredAt, mileage, oldMeterEnd, newMeterStart } = entry;
  return {
    id,
    kind,
    occurredAt,
    mileage,
    fuelAmount: null,
    fuelType: null,
    oldMeterEnd,
    newMeterStart,
    voided: true,
  };
}

function readingOf(stop: Stop<RoadLog> | undefined, shift: number): Reading | null {
  if (!stop || stop.odometer === null) return null;
  return { mileage: Math.max(0, stop.odometer - shift), occurredAt: stop.log.occurredAt };
}

function initialReading(vehicle: NeighbourVehicle, occurredAt: number, shift: number): Reading | null {
  const { initialMileage, createdAt } = vehicle;
  if (initialMileage === null || occurredAt < createdAt) return null;
  // People type 0 when they do not know the mileage, so it does not limit the first real reading.
  return { mileage: Math.max(0, initialMileage - shift), occurredAt: initialMileage > 0 ? createdAt : null };
}

/**
 * The trusted readings on either side of an entry in time, on the meter that it is read from. `otherLogs` are
 * the vehicle's, void ones included, without the entry itself. A jump is no previous reading until accepted.
 */
export function findNeighbours(
  entry: PlacedEntry,
  otherLogs: readonly RoadLog[],
  vehicle: NeighbourVehicle,
  acceptedJumpIds: ReadonlySet<string>,
): Neighbours {
  const placed = asVoidLog(entry);
  const orderedLogs = [...otherLogs, placed].sort(compareLogs);
  const trusted = findStops(orderedLogs, vehicle).filter((stop) => stop.odometer !== null);
  const shift = totalMeterShift(orderedLogs.slice(0, orderedLogs.indexOf(placed)));

  const previous = trusted.findLast(
    ({ log, jump }) => compareLogs(log, placed) < 0 && (jump === null || acceptedJumpIds.has(log.id)),
  );
  const next = trusted.find(({ log }) => compareLogs(log, placed) > 0);
  return {
    previous: readingOf(previous, shift) ?? initialReading(vehicle, entry.occurredAt, shift),
    next: readingOf(next, shift + meterShift(entry)),
  };
}

/**
 * How far back a vehicle's habits are looked for: its usual distance, and the price of a second fuel or of AdBlue,
 * which it may never have bought. The phone and the server both go by these, and so read photos with the same hints.
 */
export const RECENT = { distances: 10, logs: 40 };

/** The median of a vehicle's recent distances between logs, or null while there are too few to tell. */
export function usualDistance(recentDistances: readonly (number | null)[]): number | null {
  const driven = recentDistances.filter((distance): distance is number => distance !== null && distance > 0);
  return driven.length < FEWEST_DISTANCES ? null : Math.round(median(driven));
}

/** Whether the form should ask the driver to confirm the reading. */
export function isUnusualDistance(distance: number, usual: number | null): boolean {
  return usual !== null && distance > UNUSUAL_FACTOR * usual;
}
