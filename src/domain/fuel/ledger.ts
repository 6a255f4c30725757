import { plausibleFuelFor } from './expected-fuel';
import { findFlags } from './flags/find-flags';
import { finalLevel, fuelConsumed } from './gauge';
import { historyOf, type FuelHistory, type History } from './history';
import type { Flag, LedgerLog, LedgerVehicle } from './log';
import { compareLogs } from './order';
import { seriesOf, type Series } from './series';
import { findStops, type Stop } from './stops';
import { worthOf } from './worth';

/** What the ledger works out for one log: integers in thousandths, or null where there is no figure. */
export interface LogFigures {
  series: Series;
  trusted: boolean;
  distance: number | null;
  /** On an hour meter, this takes the place of `distance`, and `volumePerHour` that of `economy`. */
  hours: number | null;
  /**
   * Of the stretch that this log ends, also a dropped one: fuel used then always adds up to fuel bought
   * between two full fills. It is below zero where the gauge rose by more than was bought.
   */
  fuelUsed: number | null;
  /** Set exactly when the log ends a stretch that counts in ratios. Only then may `fuelUsed` enter one. It may be hours. */
  stretchDistance: number | null;
  economy: number | null;
  volumePerHour: number | null;
  fuelConsumed: number | null;
  /** Never set without `stretchDistance`. */
  expectedFuel: number | null;
  /** At most one of each code, in the order of `FLAG_CODES`. */
  flags: Flag[];
  /** The most fuel that any one of its flags puts in doubt, since they tend to be about the same fuel. */
  fuelAtStake: number;
  /** What that fuel cost, or the money that a flag puts in doubt if that is more. */
  moneyAtStake: number;
  lossCost: number | null;
}

export interface Ledger {
  figures: Map<string, LogFigures>;
  /** The latest trusted reading, or the start of a meter that was fitted after it. */
  mileage: number | null;
  /** The last known level. */
  fuelGaugePercent: number | null;
}

function noFigures(series: Series): LogFigures {
  return {
    series,
    trusted: false,
    distance: null,
    hours: null,
    fuelUsed: null,
    stretchDistance: null,
    economy: null,
    volumePerHour: null,
    fuelConsumed: null,
    expectedFuel: null,
    flags: [],
    fuelAtStake: 0,
    moneyAtStake: 0,
    lossCost: null,
  };
}

function latestMileage(orderedLogs: readonly LedgerLog[], stops: readonly Stop[]): number | null {
  const trusted = stops.findLast((stop) => stop.odometer !== null)?.log;
  const latest = orderedLogs.findLast((log) => log === trusted || log.newMeterStart !== null);
  return (latest === trusted ? latest?.mileage : latest?.newMeterStart) ?? null;
}

/** Gives each log that ends one of a fuel's stretches the figures of that stretch. */
function addStretches(figures: Ledger['figures'], { vehicle, stretches, tanks, rates }: FuelHistory): void {
  for (const { end, distance, fuelUsed, dropped } of stretches) {
    const [own, rate] = [figures.get(end.log.id), rates.get(end)];
    if (!own) continue;
    own.fuelUsed = fuelUsed;
    if (dropped) continue;
    own.stretchDistance = distance;
    if (rate) own.expectedFuel = plausibleFuelFor(distance, rate);
  }
  // A full fill's economy is its tank's, and a consumption's is its stretch's.
  const estimates = stretches.filter(({ end }) => end.log.kind === 'consumption');
  for (const { end, distance, fuelUsed, dropped } of [...tanks, ...estimates]) {
    const own = figures.get(end.log.id);
    if (!own || dropped || distance <= 0 || fuelUsed <= 0) continue;
    if (vehicle.meter === 'hours') own.volumePerHour = Math.round((fuelUsed * 1000) / distance);
    else own.economy = Math.round((distance * 1000) / fuelUsed);
  }
}

export function ledgerOf(orderedLogs: readonly LedgerLog[], history: History): Ledger {
  const { vehicle, stops, fuels } = history;
  const figures = new Map(orderedLogs.map((log) => [log.id, noFigures(seriesOf(vehicle, log.fuelType))]));
  const flagged = findFlags(history);
  for (const [index, { log, odometer, distance }] of stops.entries()) {
    const [own, found] = [figures.get(log.id), flagged.get(log.id)];
    if (!own) continue;
    own.trusted = odometer !== null;
    own[vehicle.meter === 'hours' ? 'hours' : 'distance'] = distance;
    own.fuelConsumed = fuelConsumed(log, vehicle.fuelTankCapacity);
    if (log.fuelLost !== null) own.lossCost = worthOf(log.fuelLost, history, index);
    if (!found) continue;
    Object.assign(own, found);
    own.moneyAtStake = Math.max(found.moneyAtStake, worthOf(found.fuelAtStake, history, index));
  }
  for (const fuel of fuels) addStretches(figures, fuel);

  const lastLevelled = fuels[0]?.stops.findLast((stop) => finalLevel(stop.log) !== null);
  return {
    figures,
    mileage: vehicle.meter === 'none' ? null : latestMileage(orderedLogs, stops),
    fuelGaugePercent: lastLevelled ? finalLevel(lastLevelled.log) : null,
  };
}

/** Works out every figure and flag of one vehicle from all its logs, void ones included, in any order. */
export function runLedger(logs: readonly LedgerLog[], vehicle: LedgerVehicle): Ledger {
  const orderedLogs = logs.toSorted(compareLogs);
  return ledgerOf(orderedLogs, historyOf({ vehicle, stops: findStops(orderedLogs, vehicle) }));
}
