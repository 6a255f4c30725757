import { tankFor } from './fuel-types';
import { finalLevel, gaugeVolume, isFullFill } from './gauge';
import type { LogFigures } from './ledger';
import { FULL_GAUGE, type LedgerLog, type LedgerVehicle } from './log';
import { median } from './statistics';

const RECENT_PRICES = 10;

export const COMPARED_FIELDS = [
  'mileage',
  'fuelGaugeInitial',
  'fuelAmount',
  'fuelCost',
  'totalExpense',
  'fuelUsed',
  'economy',
] as const;

export type ComparedField = (typeof COMPARED_FIELDS)[number];

/** What a log's other values and the vehicle's history suggest for each, in thousandths. */
export type Expectations = Record<ComparedField, number | null>;

export type FiguredLog = LedgerLog &
  Pick<LogFigures, 'distance' | 'hours' | 'fuelUsed' | 'stretchDistance' | 'expectedFuel'>;

function usualEconomy({ stretchDistance, expectedFuel }: FiguredLog): number | null {
  return stretchDistance && expectedFuel && expectedFuel > 0 ? stretchDistance / expectedFuel : null;
}

/** Where the fuel used would have taken the vehicle from the start of the stretch. */
function expectedMileage(log: FiguredLog): number | null {
  const { mileage, stretchDistance, fuelUsed } = log;
  const economy = usualEconomy(log);
  if (mileage === null || stretchDistance === null || !fuelUsed || fuelUsed < 0 || !economy) return null;
  return Math.max(0, Math.round((mileage - stretchDistance + fuelUsed * economy) / 1000) * 1000);
}

/** A consumption starts where the log before left the tank. A fill comes after the drive since then. */
function expectedLevel(
  log: FiguredLog,
  before: FiguredLog | undefined,
  capacity: number | null,
): number | null {
  const level = before ? finalLevel(before) : null;
  const distance = log.distance ?? log.hours;
  if (level === null || log.kind === 'consumption' || distance === 0) return level;
  const economy = usualEconomy(log);
  if (!economy || !capacity || distance === null) return null;
  return Math.max(0, level - (distance / economy / capacity) * FULL_GAUGE);
}

function expectedAmount(log: FiguredLog, capacity: number | null): number | null {
  const level = isFullFill(log) ? FULL_GAUGE : log.fuelGaugeFinal;
  if (capacity === null || level === null || log.fuelGaugeInitial === null) return null;
  return gaugeVolume(Math.max(0, level - log.fuelGaugeInitial), capacity);
}

function usualPrice(log: FiguredLog, earlier: readonly FiguredLog[], vehicle: LedgerVehicle): number | null {
  const fuelOf = ({ fuelType }: LedgerLog): unknown => fuelType ?? vehicle.fuelType;
  const prices = earlier.flatMap((other) =>
    fuelOf(other) === fuelOf(log) && other.totalExpense !== 0 ? (other.fuelCost ?? []) : [],
  );
  return prices.length > 0 ? median(prices.slice(-RECENT_PRICES)) : null;
}

/** @param earlier The vehicle's logs before this one that are not void, in order. */
export function expectationsOf(
  log: FiguredLog,
  earlier: readonly FiguredLog[],
  vehicle: LedgerVehicle,
): Expectations {
  const { fuelAmount, fuelCost } = log;
  const isFill = log.kind === 'fill';
  const economy = usualEconomy(log);
  const isGauged = ({ fuelType }: LedgerLog): boolean =>
    tankFor(vehicle, fuelType) === tankFor(vehicle, null);
  const before = earlier.findLast(isGauged);
  // The distance is from the last reading, so a level from before that is no guide.
  const isNext = before === earlier.findLast((other) => isGauged(other) || other.mileage !== null);
  return {
    mileage: expectedMileage(log),
    fuelGaugeInitial: isGauged(log) && isNext ? expectedLevel(log, before, vehicle.fuelTankCapacity) : null,
    fuelAmount: isFill && isGauged(log) ? expectedAmount(log, vehicle.fuelTankCapacity) : null,
    fuelCost: isFill ? usualPrice(log, earlier, vehicle) : null,
    totalExpense: fuelAmount === null || fuelCost === null ? null : (fuelAmount * fuelCost) / 1000,
    fuelUsed: log.expectedFuel,
    economy: economy && vehicle.meter === 'distance' ? economy * 1000 : null,
  };
}
