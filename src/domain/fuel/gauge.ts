import { FULL_GAUGE, type LedgerLog, type LedgerVehicle } from './log';

export function isFullFill(log: Pick<LedgerLog, 'kind' | 'fullTank'>): boolean {
  return log.kind === 'fill' && log.fullTank;
}

/** Whether economy is reckoned up to this log. Nobody charges to 100%, so every charge counts as a full fill does. */
export function endsTank(log: LedgerLog, { fuelType }: Pick<LedgerVehicle, 'fuelType'>): boolean {
  return log.kind === 'fill' && (log.fullTank || fuelType === 'electric');
}

export function fuelBoughtBy(log: Pick<LedgerLog, 'kind' | 'fuelAmount'>): number {
  return log.kind === 'fill' ? (log.fuelAmount ?? 0) : 0;
}

/** The level that a log leaves the tank at, on the gauge's scale. */
export function finalLevel(log: LedgerLog): number | null {
  return isFullFill(log) ? FULL_GAUGE : log.fuelGaugeFinal;
}

/** The fuel that a span of the gauge stands for. */
export function gaugeVolume(span: number, capacity: number): number {
  return Math.round((span * capacity) / FULL_GAUGE) || 0;
}

/** The room left in the tank after a log, when it is known. */
export function emptySpace(log: LedgerLog, capacity: number | null): number | null {
  if (isFullFill(log)) return 0;
  if (capacity === null || log.fuelGaugeFinal === null) return null;
  return gaugeVolume(FULL_GAUGE - log.fuelGaugeFinal, capacity);
}

/** What a consumption's own two gauges say was burnt. */
export function fuelConsumed(log: LedgerLog, capacity: number | null): number | null {
  const { kind, fuelGaugeInitial, fuelGaugeFinal } = log;
  if (kind !== 'consumption' || capacity === null || fuelGaugeInitial === null || fuelGaugeFinal === null) {
    return null;
  }
  return gaugeVolume(fuelGaugeInitial - fuelGaugeFinal, capacity);
}
