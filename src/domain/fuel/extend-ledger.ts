import { fillsRateWindow } from './expected-fuel';
import { duplicateReach } from './flags/duplicate';
import type { Reach } from './flags/finding';
import { gaugeDropReach } from './flags/gauge-drop';
import { gaugeMismatchReach } from './flags/gauge-mismatch';
import { highConsumptionReach } from './flags/high-consumption';
import { priceReach } from './flags/price-outlier';
import { finalLevel } from './gauge';
import { historyOf, type FuelHistory, type History, type Road } from './history';
import { ledgerOf, type Ledger } from './ledger';
import type { LedgerLog, LedgerVehicle } from './log';
import { compareLogs } from './order';
import { findStops, type RoadLog, type Stop } from './stops';
import type { Stretch } from './stretches';
import { canFollow } from './trusted-chain';
import { PRICE_WINDOW, pricesGauge } from './worth';

/*
 * Which readings are trusted depends on all of a vehicle's logs. Every other rule looks only backwards, and only so
 * far. So once the trusted ones are known, the ledger can run from any log on, given enough of those before it.
 */

/** The ids of the logs whose readings `runLedger` trusts, from all of a vehicle's logs in any order. */
export function findTrusted(logs: readonly RoadLog[], vehicle: LedgerVehicle): Set<string> {
  const stops = findStops(logs.toSorted(compareLogs), vehicle);
  return new Set(stops.filter(({ odometer }) => odometer !== null).map(({ log }) => log.id));
}

function stopsTrusting(logs: readonly LedgerLog[], ids: ReadonlySet<string>, vehicle: LedgerVehicle): Stop[] {
  return findStops(logs, vehicle, (readings) => readings.filter(({ stop }) => ids.has(stop.log.id)));
}

/**
 * Whether a new last log continues the trusted chain, which then stays as it was.
 *
 * @param logs The vehicle's latest in order, ending with the new one.
 * @param trusted As the ledger found without the new one.
 */
export function continuesChain(
  logs: readonly LedgerLog[],
  trusted: ReadonlySet<string>,
  vehicle: LedgerVehicle,
): boolean {
  const added = logs.at(-1);
  if (vehicle.meter === 'none' || (added?.mileage === null && added.oldMeterEnd === null)) return true;
  const [previous, last] = stopsTrusting(logs, new Set(trusted).add(added?.id ?? ''), vehicle)
    .flatMap(({ log, odometer }) => (odometer === null ? [] : { log, odometer, occurredAt: log.occurredAt }))
    .slice(-2);
  return !!previous && !!last && last.log === added && canFollow(previous, last, vehicle);
}

const distanceReach: Reach<Road> = ({ stops, vehicle }) =>
  vehicle.meter === 'none' || stops.some(({ odometer }) => odometer !== null);

const worthReach: Reach<Road> = ({ stops, vehicle }, later) =>
  stops.length >= PRICE_WINDOW ||
  later.every(({ log }) => log.kind === 'fill') ||
  stops.some((stop) => pricesGauge(stop, vehicle));

/** One of two fuels has no rate, and needs only the start of its last tank. */
const stretchReach: Reach = (before, later) => {
  if (before.vehicle.meter === 'none') return true;
  if (before.tank !== 'only') return before.tanks.length > 0;
  return fillsRateWindow(before.stretches) && highConsumptionReach(before, later);
};

const ROAD_REACHES = [distanceReach, worthReach, duplicateReach, priceReach];
const FUEL_REACHES = [stretchReach, gaugeMismatchReach, gaugeDropReach];

/**
 * The time after which a fuel's stretches depend on nothing before these logs. A jump at an AdBlue pump goes by the fill
 * before it, and a charge with no level by the last one that had one.
 */
function settledAt(road: Road, { stops, vehicle }: FuelHistory): number {
  const firstFill = (among: readonly Stop[], test: (log: LedgerLog) => boolean): number =>
    among.find(({ log }) => log.kind === 'fill' && test(log))?.log.occurredAt ?? Infinity;
  const hasAdBlue = road.stops.some(({ log }) => log.fuelType === 'adblue');
  const hasChargeLevel = vehicle.fuelType === 'electric' && stops.some(({ log }) => finalLevel(log) !== null);
  return Math.max(
    hasAdBlue ? firstFill(road.stops, ({ fuelType }) => fuelType !== 'adblue') : -Infinity,
    hasChargeLevel ? firstFill(stops, (log) => finalLevel(log) !== null) : -Infinity,
  );
}

/** Whether the history before some logs gives them the figures and flags that the whole would. */
function hasEnoughHistory(history: History, laterIds: ReadonlySet<string>): boolean {
  const isEarlier = ({ log }: Stop): boolean => !laterIds.has(log.id);
  const split = ({ stops }: Road): [Stop[], Stop[]] => {
    const count = stops.findLastIndex(isEarlier) + 1;
    return [stops.slice(0, count), stops.slice(count)];
  };
  const [stops, later] = split(history);
  const hasFuelled = stops.some(({ log }) => log.kind === 'fill' && log.fuelType !== 'adblue');
  if (!hasFuelled && later.some(({ log }) => log.fuelType === 'adblue')) return false;
  if (!ROAD_REACHES.every((reaches) => reaches({ vehicle: history.vehicle, stops }, later))) return false;

  return history.fuels.every((fuel) => {
    const [stops, later] = split(fuel);
    if (later.length === 0) return true;
    const settled = settledAt(history, fuel);
    const sure = (all: readonly Stretch[]): Stretch[] =>
      all
        .slice(0, all.findLastIndex(({ end }) => isEarlier(end)) + 1)
        .filter(({ start }) => start.log.occurredAt > settled);
    const before = { ...fuel, stops, stretches: sure(fuel.stretches), tanks: sure(fuel.tanks) };
    return FUEL_REACHES.every((reaches) => reaches(before, later));
  });
}

/**
 * The figures that `runLedger` would give a vehicle's `later` logs, or nothing where the `earlier` ones are too few to
 * tell. Together they are its latest logs, in order. No log before them has the bill of a later one.
 *
 * @param levelBefore The vehicle's last known level without the later logs, where the caller has it.
 */
export function extendLedger(
  earlier: readonly LedgerLog[],
  later: readonly LedgerLog[],
  trusted: ReadonlySet<string>,
  vehicle: LedgerVehicle,
  levelBefore?: number | null,
): Ledger | undefined {
  const logs = [...earlier, ...later];
  const history = historyOf({ vehicle, stops: stopsTrusting(logs, trusted, vehicle) });
  if (!hasEnoughHistory(history, new Set(later.map(({ id }) => id)))) return undefined;
  const ledger = ledgerOf(logs, history);
  for (const { id } of earlier) ledger.figures.delete(id);
  const fuelGaugePercent = ledger.fuelGaugePercent ?? levelBefore;
  return fuelGaugePercent === undefined ? undefined : { ...ledger, fuelGaugePercent };
}
