import { findBillingFlag } from '@/domain/fuel/flags/billing';
import type { Ledger, LogFigures } from '@/domain/fuel/ledger';
import { statusOf } from '@/domain/fuel/status';
import { brandsDriven, type Fitting } from '@/domain/maintenance/brands-driven';
import { bit } from '@server/platform/database/tables';
import { parseCodes, type StoredLog, type StoredVehicle } from './log-table';

export interface FigureChange {
  stored: StoredLog;
  columns: Partial<StoredLog>;
  figures: LogFigures;
}

/** The columns that follow from what the ledger flags, from the log's charge, and from what reviewers have decided. */
export function reviewColumns(
  log: StoredLog,
  found: Pick<LogFigures, 'flags' | 'moneyAtStake'>,
  disabledFlags: readonly string[],
): Partial<StoredLog> {
  const billed = log.voided ? undefined : findBillingFlag(log);
  const counted = billed && !disabledFlags.includes(billed.flag.code) ? billed : undefined;
  const flags = counted ? [...found.flags, counted.flag] : found.flags;
  const codes = flags.map(({ code }) => code);
  return {
    ledgerStake: found.moneyAtStake,
    moneyAtStake: Math.max(found.moneyAtStake, counted?.moneyAtStake ?? 0),
    flags: JSON.stringify(codes),
    flagDetails: JSON.stringify(flags),
    status: statusOf({
      voided: log.voided === 1,
      lost: log.fuelLost !== null,
      flags: codes,
      acceptedFlags: parseCodes(log.acceptedFlags),
      heldFlags: parseCodes(log.heldFlags).filter((code) => !disabledFlags.includes(code)),
    }),
  };
}

/** Those, and the columns that follow from the log's figures and from the vehicle's tires. */
export function figureColumns(
  log: StoredLog,
  figures: LogFigures,
  tires: readonly Fitting[],
  disabledFlags: readonly string[] = [],
): Partial<StoredLog> {
  const { localDate, mileage } = log;
  const { stretchDistance } = figures;
  const brands =
    mileage === null || stretchDistance === null
      ? []
      : brandsDriven(tires, { localDate, mileage, stretchDistance });
  return Object.assign(reviewColumns(log, figures, disabledFlags), {
    series: figures.series,
    distance: figures.distance,
    hours: figures.hours,
    fuelUsed: figures.fuelUsed,
    stretchDistance,
    economy: figures.economy,
    volumePerHour: figures.volumePerHour,
    fuelConsumed: figures.fuelConsumed,
    expectedFuel: figures.expectedFuel,
    fuelAtStake: figures.fuelAtStake,
    lossCost: figures.lossCost,
    trusted: bit(figures.trusted),
    tireBrands: brands.length > 0 ? JSON.stringify(brands) : null,
  });
}

export function differs<Row>(row: Row, columns: Partial<Row>): boolean {
  return Object.entries(columns).some(([name, value]) => row[name as keyof Row] !== value);
}

/** The logs whose stored figures are not those of the ledger. */
export function figureChanges(
  logs: readonly StoredLog[],
  ledger: Ledger,
  tires: readonly Fitting[],
  disabledFlags: readonly string[],
): FigureChange[] {
  return logs.flatMap((log) => {
    const figures = ledger.figures.get(log.id);
    const columns = figures && figureColumns(log, figures, tires, disabledFlags);
    return columns && differs(log, columns) ? { stored: log, columns, figures } : [];
  });
}

export type Readings = Pick<StoredVehicle, 'mileage' | 'fuelGaugePercent'>;

/** A vehicle's columns that its logs keep current. */
export function readingColumns(
  vehicle: Pick<StoredVehicle, 'initialMileage' | 'initialFuelGaugePercent'>,
  ledger: Ledger,
): Readings {
  return {
    mileage: ledger.mileage ?? vehicle.initialMileage,
    fuelGaugePercent: ledger.fuelGaugePercent ?? vehicle.initialFuelGaugePercent,
  };
}
