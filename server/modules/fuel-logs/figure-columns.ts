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

/** The columns that follow from a log's figures, from what reviewers have decided, and from the vehicle's tires. */
export function figureColumns(
  log: StoredLog,
  {
    flags,
    trusted,
    distance,
    fuelUsed,
    stretchDistance,
    economy,
    fuelConsumed,
    expectedFuel,
    fuelAtStake,
  }: LogFigures,
  tires: readonly Fitting[],
): Partial<StoredLog> {
  const codes = flags.map(({ code }) => code);
  const { localDate, mileage } = log;
  const brands =
    mileage === null || stretchDistance === null
      ? []
      : brandsDriven(tires, { localDate, mileage, stretchDistance });
  return {
    distance,
    fuelUsed,
    stretchDistance,
    economy,
    fuelConsumed,
    expectedFuel,
    fuelAtStake,
    trusted: bit(trusted),
    tireBrands: brands.length > 0 ? JSON.stringify(brands) : null,
    flags: JSON.stringify(codes),
    flagDetails: JSON.stringify(flags),
    status: statusOf({
      voided: log.voided === 1,
      flags: codes,
      acceptedFlags: parseCodes(log.acceptedFlags),
      heldFlags: parseCodes(log.heldFlags),
    }),
  };
}

export function differs<Row>(row: Row, columns: Partial<Row>): boolean {
  return Object.entries(columns).some(([name, value]) => row[name as keyof Row] !== value);
}

/** The logs whose stored figures are not those of the ledger. */
export function figureChanges(
  logs: readonly StoredLog[],
  ledger: Ledger,
  tires: readonly Fitting[],
): FigureChange[] {
  return logs.flatMap((log) => {
    const figures = ledger.figures.get(log.id);
    const columns = figures && figureColumns(log, figures, tires);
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
