import { hasEnoughHistory } from './flags/find-flags';
import { historyOf, ledgerOf, type Ledger } from './ledger';
import type { LedgerLog, LedgerVehicle } from './log';
import { findStops } from './stops';
import { canFollow } from './trusted-chain';

export interface SettledLog {
  log: LedgerLog;
  /** As the ledger found, from all the logs before the new one. */
  trusted: boolean;
}

/**
 * The figures that `runLedger` would give a vehicle's new last log, from only the logs just before it; or nothing
 * where those cannot tell. A reading that continues the trusted chain leaves the chain as it was, and every other
 * rule looks only backwards, so no earlier log's figures change.
 *
 * @param recent In order, with none left out between them. None of the vehicle's other logs has the new one's bill.
 */
export function extendLedger(
  recent: readonly SettledLog[],
  added: LedgerLog,
  vehicle: LedgerVehicle,
): Ledger | undefined {
  const logs = [...recent.map(({ log }) => log), added];
  const trusted = new Set([...recent.flatMap(({ log, trusted }) => (trusted ? log : [])), added]);
  const stops = findStops(logs, vehicle, (readings) => readings.filter(({ stop }) => trusted.has(stop.log)));
  const [previous, last] = stops
    .flatMap(({ log, odometer }) => (odometer === null ? [] : { log, odometer, occurredAt: log.occurredAt }))
    .slice(-2);
  if (!previous || last?.log !== added || !canFollow(previous, last, vehicle.distanceUnit)) return undefined;

  const history = historyOf(stops, vehicle);
  if (!hasEnoughHistory(history, added)) return undefined;
  const ledger = ledgerOf(logs, history);
  return { ...ledger, figures: new Map([...ledger.figures].filter(([id]) => id === added.id)) };
}
