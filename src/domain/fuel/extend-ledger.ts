import { hasEnoughHistory } from './flags/find-flags';
import { historyOf, ledgerOf, type Ledger } from './ledger';
import type { LedgerLog, LedgerVehicle } from './log';
import { compareLogs } from './order';
import { findStops, type RoadLog, type Stop } from './stops';
import type { Stretch } from './stretches';
import { canFollow } from './trusted-chain';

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
  const [previous, last] = stopsTrusting(logs, new Set(trusted).add(added?.id ?? ''), vehicle)
    .flatMap(({ log, odometer }) => (odometer === null ? [] : { log, odometer, occurredAt: log.occurredAt }))
    .slice(-2);
  return !!previous && !!last && last.log === added && canFollow(previous, last, vehicle.distanceUnit);
}

/**
 * The figures that `runLedger` would give a vehicle's `later` logs, or nothing where the `earlier` ones are too few to
 * tell. Together they are its latest logs, in order. No log before them has the bill of a later one.
 */
export function extendLedger(
  earlier: readonly LedgerLog[],
  later: readonly LedgerLog[],
  trusted: ReadonlySet<string>,
  vehicle: LedgerVehicle,
): Ledger | undefined {
  const logs = [...earlier, ...later];
  const stops = stopsTrusting(logs, trusted, vehicle);
  const history = historyOf(stops, vehicle);
  const count = earlier.filter((log) => !log.voided).length;
  const laterStops = new Set(stops.slice(count));
  const isEarlier = ({ end }: Stretch): boolean => !laterStops.has(end);
  const [stretches, tanks] = [history.stretches.filter(isEarlier), history.tanks.filter(isEarlier)];
  const before = { ...history, stops: stops.slice(0, count), stretches, tanks };
  if (!hasEnoughHistory(before, [...laterStops])) return undefined;
  const ledger = ledgerOf(logs, history);
  for (const { id } of earlier) ledger.figures.delete(id);
  return ledger;
}
