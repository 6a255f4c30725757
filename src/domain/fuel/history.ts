import { findRates, type Rate } from './expected-fuel';
import { tankFor, type Tank } from './fuel-types';
import type { LedgerLog, LedgerVehicle } from './log';
import type { Stop } from './stops';
import { findStretches, findTanks, type Stretch } from './stretches';

/** A vehicle's one chain of readings, with every log that is not void, in order. */
export interface Road {
  vehicle: LedgerVehicle;
  stops: readonly Stop[];
}

/**
 * One of a vehicle's fuels over that road. Its `vehicle` has that fuel and its tank's capacity, and its `stops` are
 * the logs that say something about that tank, as the tank saw them.
 */
export interface FuelHistory extends Road {
  tank: Tank;
  stretches: readonly Stretch[];
  /** From full fill to full fill. */
  tanks: readonly Stretch[];
  /** None on two fuels, where each one's rate depends on how much the other helped. */
  rates: ReadonlyMap<Stop, Rate>;
}

export interface History extends Road {
  /** The first is the one that the gauge belongs to. */
  fuels: readonly FuelHistory[];
}

function isLostWhole({ kind, fuelAmount, fuelLost }: LedgerLog): boolean {
  return kind === 'fill' && fuelLost !== null && fuelLost >= (fuelAmount ?? 0);
}

/** Where what a tank saw differs from what a log says. */
function amendmentsOf(log: LedgerLog, tank: Tank, isBattery: boolean): Partial<LedgerLog> | undefined {
  if (log.kind !== 'fill') return undefined;
  const hasLevel = isBattery && log.fullTank && log.fuelGaugeFinal !== null;
  if (tank !== 'second' && !hasLevel && log.fuelLost === null) return undefined;
  return {
    fuelAmount: (log.fuelAmount ?? 0) - (log.fuelLost ?? 0),
    fuelLost: null,
    // A charge counts as full only where it gives no level.
    ...(tank === 'second'
      ? { fuelGaugeInitial: null, fuelGaugeFinal: null }
      : hasLevel && { fullTank: false }),
  };
}

function stopsOfTank({ stops, vehicle }: Road, tank: Tank, isBattery: boolean): Stop[] {
  const own: Stop[] = [];
  // What breaks a stretch does so even at a log that the tank knows nothing of.
  let isBroken = false;
  for (const stop of stops) {
    const { log } = stop;
    const isOwn = tankFor(vehicle, log.fuelType) === tank;
    if (!isOwn || isLostWhole(log)) {
      isBroken ||= stop.jump !== null || (isOwn && log.missedFill);
      continue;
    }
    const amendments = amendmentsOf(log, tank, isBattery);
    const missedFill = isBroken || log.missedFill;
    own.push(amendments || isBroken ? { ...stop, log: { ...log, ...amendments, missedFill } } : stop);
    isBroken = false;
  }
  return own;
}

function historyOfTank(road: Road, tank: Tank): FuelHistory {
  const { secondFuelType, secondTankCapacity } = road.vehicle;
  const vehicle =
    tank === 'second'
      ? { ...road.vehicle, fuelType: secondFuelType, fuelTankCapacity: secondTankCapacity }
      : road.vehicle;
  const stops = stopsOfTank(road, tank, vehicle.fuelType === 'electric');
  const stretches = findStretches(stops, vehicle);
  const rates = tank === 'only' ? findRates(stops, stretches) : new Map<Stop, Rate>();
  return { tank, vehicle, stops, stretches, tanks: findTanks(stretches, vehicle), rates };
}

export function historyOf(road: Road): History {
  const tanks: Tank[] = road.vehicle.secondFuelType ? ['first', 'second'] : ['only'];
  return { ...road, fuels: tanks.map((tank) => historyOfTank(road, tank)) };
}
