import { findEconomies } from './economy';
import { findRates, plausibleFuelFor } from './expected-fuel';
import { findFlags } from './flags/find-flags';
import type { History } from './flags/finding';
import { finalLevel, fuelConsumed } from './gauge';
import type { Flag, LedgerLog, LedgerVehicle } from './log';
import { compareLogs } from './order';
import { findStops, type Stop } from './stops';
import { findStretches, findTanks } from './stretches';

/** What the ledger works out for one log: integers in thousandths, or null where there is no figure. */
export interface LogFigures {
  trusted: boolean;
  distance: number | null;
  /**
   * Of the stretch that this log ends, also a dropped one: fuel used then always adds up to fuel bought
   * between two full fills. It is below zero where the gauge rose by more than was bought.
   */
  fuelUsed: number | null;
  /** Set exactly when the log ends a stretch that counts in ratios. Only then may `fuelUsed` enter one. */
  stretchDistance: number | null;
  economy: number | null;
  fuelConsumed: number | null;
  /** Never set without `stretchDistance`. */
  expectedFuel: number | null;
  /** At most one of each code, in the order of `FLAG_CODES`. */
  flags: Flag[];
  /** The most fuel that any one of its flags puts in doubt, since they tend to be about the same fuel. */
  fuelAtStake: number;
}

export interface Ledger {
  figures: Map<string, LogFigures>;
  /** The latest trusted reading, or the start of a meter that was fitted after it. */
  mileage: number | null;
  /** The last known level. */
  fuelGaugePercent: number | null;
}

function voidFigures(): LogFigures {
  return {
    trusted: false,
    distance: null,
    fuelUsed: null,
    stretchDistance: null,
    economy: null,
    fuelConsumed: null,
    expectedFuel: null,
    flags: [],
    fuelAtStake: 0,
  };
}

function latestMileage(orderedLogs: readonly LedgerLog[], stops: readonly Stop[]): number | null {
  const trusted = stops.findLast((stop) => stop.odometer !== null)?.log;
  const latest = orderedLogs.findLast((log) => log === trusted || log.newMeterStart !== null);
  return (latest === trusted ? latest?.mileage : latest?.newMeterStart) ?? null;
}

export function historyOf(stops: readonly Stop[], vehicle: LedgerVehicle): History {
  const stretches = findStretches(stops, vehicle.fuelTankCapacity);
  return { vehicle, stops, stretches, tanks: findTanks(stretches), rates: findRates(stops, stretches) };
}

export function ledgerOf(orderedLogs: readonly LedgerLog[], history: History): Ledger {
  const { vehicle, stops, stretches, tanks, rates } = history;
  const stretchEndedBy = new Map(stretches.map((stretch) => [stretch.end, stretch]));
  const economies = findEconomies(stretches, tanks);
  const flagged = findFlags(history);

  const figures = new Map(orderedLogs.filter((log) => log.voided).map((log) => [log.id, voidFigures()]));
  for (const stop of stops) {
    const stretch = stretchEndedBy.get(stop);
    const stretchDistance = stretch && !stretch.dropped ? stretch.distance : null;
    const rate = rates.get(stop);
    figures.set(stop.log.id, {
      trusted: stop.odometer !== null,
      distance: stop.distance,
      fuelUsed: stretch?.fuelUsed ?? null,
      stretchDistance,
      economy: economies.get(stop) ?? null,
      fuelConsumed: fuelConsumed(stop.log, vehicle.fuelTankCapacity),
      expectedFuel: rate && stretchDistance !== null ? plausibleFuelFor(stretchDistance, rate) : null,
      flags: flagged.get(stop)?.flags ?? [],
      fuelAtStake: flagged.get(stop)?.fuelAtStake ?? 0,
    });
  }

  const lastLevelled = stops.findLast((stop) => finalLevel(stop.log) !== null);
  return {
    figures,
    mileage: latestMileage(orderedLogs, stops),
    fuelGaugePercent: lastLevelled ? finalLevel(lastLevelled.log) : null,
  };
}

/** Works out every figure and flag of one vehicle from all its logs, void ones included, in any order. */
export function runLedger(logs: readonly LedgerLog[], vehicle: LedgerVehicle): Ledger {
  const orderedLogs = logs.toSorted(compareLogs);
  return ledgerOf(orderedLogs, historyOf(findStops(orderedLogs, vehicle), vehicle));
}
