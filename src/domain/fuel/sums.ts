import { CO2_KG_PER_GALLON, type FuelType } from './fuel-types';
import type { LogFigures } from './ledger';
import type { LedgerLog } from './log';

/**
 * Integers that add up over any group of logs that are not void, so SQL can compute them for each group and
 * groups can be merged. Each comment is the aggregate, with an empty SUM taken as 0.
 */
export interface LogSums {
  /** COUNT(*) */
  logs: number;
  /** COUNT(*) where kind is fill */
  refills: number;
  /** SUM(fuelAmount) */
  fuelBought: number;
  /** SUM(totalExpense) */
  cost: number;
  /** SUM(distance) */
  distance: number;
  /** COUNT(distance) */
  logsWithDistance: number;
  /** SUM(fuelUsed) */
  fuelUsed: number;
  /** COUNT(fuelUsed) */
  logsWithFuelUsed: number;
  /** COUNT(stretchDistance) */
  stretches: number;
  /** SUM(stretchDistance) */
  stretchDistance: number;
  /** SUM(fuelUsed) where stretchDistance is not null */
  stretchFuel: number;
  /** COUNT(expectedFuel) */
  comparedStretches: number;
  /** SUM(expectedFuel) */
  expectedFuel: number;
  /** SUM(fuelUsed) where expectedFuel is not null */
  comparedFuel: number;
  /** SUM(fuelAmount × the `carbonWeight` of its fuelType) */
  carbon: number;
  /** SUM(fuelAmount) where that weight is 0 */
  fuelWithoutCarbon: number;
}

export const NO_SUMS: Readonly<LogSums> = {
  logs: 0,
  refills: 0,
  fuelBought: 0,
  cost: 0,
  distance: 0,
  logsWithDistance: 0,
  fuelUsed: 0,
  logsWithFuelUsed: 0,
  stretches: 0,
  stretchDistance: 0,
  stretchFuel: 0,
  comparedStretches: 0,
  expectedFuel: 0,
  comparedFuel: 0,
  carbon: 0,
  fuelWithoutCarbon: 0,
};

export const SUM_NAMES = Object.keys(NO_SUMS) as readonly (keyof LogSums)[];

/** The CO2 factors have two decimals. Scaled by this they are integers, and their sums are exact. */
export const CARBON_SCALE = 100;

/** 0 for a fuel with no known factor. */
export function carbonWeight(fuelType: FuelType | null): number {
  return fuelType === null ? 0 : Math.round((CO2_KG_PER_GALLON[fuelType] ?? 0) * CARBON_SCALE);
}

export type SummedLog = Pick<LedgerLog, 'kind' | 'fuelAmount' | 'totalExpense' | 'fuelType'> &
  Pick<LogFigures, 'distance' | 'fuelUsed' | 'stretchDistance' | 'expectedFuel'>;

/** One log's part of the sums. */
export function sumsOfLog(log: SummedLog): LogSums {
  const fuelBought = log.fuelAmount ?? 0;
  const fuelUsed = log.fuelUsed ?? 0;
  const weight = carbonWeight(log.fuelType);
  return {
    logs: 1,
    refills: Number(log.kind === 'fill'),
    fuelBought,
    cost: log.totalExpense ?? 0,
    distance: log.distance ?? 0,
    logsWithDistance: Number(log.distance !== null),
    fuelUsed,
    logsWithFuelUsed: Number(log.fuelUsed !== null),
    stretches: Number(log.stretchDistance !== null),
    stretchDistance: log.stretchDistance ?? 0,
    stretchFuel: log.stretchDistance === null ? 0 : fuelUsed,
    comparedStretches: Number(log.expectedFuel !== null),
    expectedFuel: log.expectedFuel ?? 0,
    comparedFuel: log.expectedFuel === null ? 0 : fuelUsed,
    carbon: fuelBought * weight,
    fuelWithoutCarbon: weight === 0 ? fuelBought : 0,
  };
}

export function addSums(a: LogSums, b: LogSums): LogSums {
  const total = { ...NO_SUMS };
  for (const name of SUM_NAMES) total[name] = a[name] + b[name];
  return total;
}

export function totalSums(groups: readonly LogSums[]): LogSums {
  return groups.reduce(addSums, NO_SUMS);
}
