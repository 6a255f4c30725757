import { DAY } from '@/domain/calendar';
import { convertDistance, convertVolume, type DistanceUnit, type VolumeUnit } from '@/domain/units';
import { measureOf, type FuelType } from './fuel-types';
import type { LedgerVehicle, Meter } from './log';

const MOST_KM_A_DAY = 2000;
const HOURS_A_DAY = 24;
const SHORTEST_JUMP_KM = 1500;
const MOST_KM_A_LITRE = 25;
/** How many litres take a vehicle as far, at most, as a kWh and a kg of gas do. */
const LITRES = { energy: 0.5, mass: 1.6 };

/** Without a `meter`, it has an odometer. */
export interface Metered {
  distanceUnit: DistanceUnit;
  meter?: Meter;
}

/** The most that a reading can rise in `elapsed` milliseconds, which count as at least a day. */
export function greatestRise(elapsed: number, { meter, distanceUnit }: Metered): number {
  const daily =
    meter === 'hours' ? HOURS_A_DAY * 1000 : convertDistance(MOST_KM_A_DAY * 1000, 'km', distanceUnit);
  return (daily * Math.max(DAY, elapsed)) / DAY;
}

/** The liquid fuel that would go as far as this much of a product. */
export function asLiquid(amount: number | null, product: FuelType | null, volumeUnit: VolumeUnit): number {
  const measure = measureOf(product);
  if (amount === null || measure === 'additive') return 0;
  return measure === 'volume' ? amount : convertVolume(amount * LITRES[measure], 'l', volumeUnit);
}

/**
 * The longest distance that the tanks, or the fuel bought on the way, can explain. More is a jump. Hours have none,
 * since an engine can idle on next to nothing.
 */
export function greatestDistance(liquidBought: number, vehicle: LedgerVehicle): number {
  if (vehicle.meter === 'hours') return Infinity;
  const { volumeUnit } = vehicle;
  const capacity =
    asLiquid(vehicle.fuelTankCapacity, vehicle.fuelType, volumeUnit) +
    asLiquid(vehicle.secondTankCapacity, vehicle.secondFuelType, volumeUnit);
  const litres = convertVolume(Math.max(capacity, liquidBought), volumeUnit, 'l');
  const kilometres = Math.max(SHORTEST_JUMP_KM * 1000, MOST_KM_A_LITRE * litres);
  return convertDistance(kilometres, 'km', vehicle.distanceUnit);
}
