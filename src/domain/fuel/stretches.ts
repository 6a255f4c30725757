import { emptySpace, endsTank, fuelBoughtBy } from './gauge';
import type { LedgerVehicle } from './log';
import type { Stop } from './stops';

/** If the level rises by more than this share of the tank with no fill logged, a fill was missed. */
const UNEXPLAINED_RISE = 0.1;

/** The distance driven, or the hours worked, between two trusted logs at which the room in the tank is known. */
export interface Stretch {
  start: Stop;
  end: Stop;
  distance: number;
  fuelUsed: number;
  /** How many fills were logged after its start, up to and including its end. */
  fills: number;
  /** How many of them were full. One with no trusted reading does not end a stretch. */
  fullFills: number;
  /** A fill was missed on the way, so it counts in no ratio. */
  dropped: boolean;
}

const NOTHING_YET = { fuelBought: 0, fills: 0, fullFills: 0, missedFill: false };

export function findStretches(stops: readonly Stop[], vehicle: LedgerVehicle): Stretch[] {
  const capacity = vehicle.fuelTankCapacity;
  const stretches: Stretch[] = [];
  let open: { stop: Stop; odometer: number; space: number } | undefined;
  let way = { ...NOTHING_YET };
  let spaceAfterCharge = 0;

  for (const stop of stops) {
    way.fuelBought += fuelBoughtBy(stop.log) - (stop.log.fuelLost ?? 0);
    way.fills += Number(stop.log.kind === 'fill');
    way.fullFills += Number(endsTank(stop.log, vehicle));
    way.missedFill ||= stop.log.missedFill || stop.jump !== null;

    let space = emptySpace(stop.log, capacity);
    // A charge with no level ends where the one before it did.
    if (vehicle.fuelType === 'electric' && stop.log.kind === 'fill')
      space = spaceAfterCharge = space ?? spaceAfterCharge;
    if (stop.odometer === null || space === null) continue;
    if (open) {
      const rose = way.fills === 0 && capacity !== null && open.space - space > UNEXPLAINED_RISE * capacity;
      stretches.push({
        start: open.stop,
        end: stop,
        distance: stop.odometer - open.odometer,
        fuelUsed: way.fuelBought + space - open.space,
        fills: way.fills,
        fullFills: way.fullFills,
        dropped: way.missedFill || rose,
      });
    }
    open = { stop, odometer: stop.odometer, space };
    way = { ...NOTHING_YET };
  }
  return stretches;
}

function joinStretches(first: Stretch, second: Stretch): Stretch {
  return {
    start: first.start,
    end: second.end,
    distance: first.distance + second.distance,
    fuelUsed: first.fuelUsed + second.fuelUsed,
    fills: first.fills + second.fills,
    fullFills: first.fullFills + second.fullFills,
    dropped: first.dropped || second.dropped,
  };
}

/** Joins stretches from full fill to full fill. The gauges cancel, so a tank's fuel is the fuel bought. */
export function findTanks(stretches: readonly Stretch[], vehicle: LedgerVehicle): Stretch[] {
  const tanks: Stretch[] = [];
  let open: Stretch | undefined;
  for (const stretch of stretches) {
    open = endsTank(stretch.start.log, vehicle) ? stretch : open && joinStretches(open, stretch);
    if (open && endsTank(stretch.end.log, vehicle)) tanks.push(open);
  }
  return tanks;
}
