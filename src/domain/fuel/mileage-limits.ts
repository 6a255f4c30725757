import { DAY } from '@/domain/calendar';
import { convertDistance, convertVolume, type DistanceUnit } from '@/domain/units';
import type { LedgerVehicle } from './log';

const MOST_KM_A_DAY = 2000;
const SHORTEST_JUMP_KM = 1500;
const MOST_KM_A_LITRE = 25;

/** The most that a reading can rise in `elapsed` milliseconds, which count as at least a day. */
export function greatestRise(elapsed: number, unit: DistanceUnit): number {
  return (convertDistance(MOST_KM_A_DAY * 1000, 'km', unit) * Math.max(DAY, elapsed)) / DAY;
}

/** The longest distance that the tank, or the fuel bought on the way, can explain. More is a jump. */
export function greatestDistance(fuelBought: number, vehicle: LedgerVehicle): number {
  const litres = convertVolume(Math.max(vehicle.fuelTankCapacity ?? 0, fuelBought), vehicle.volumeUnit, 'l');
  const kilometres = Math.max(SHORTEST_JUMP_KM * 1000, MOST_KM_A_LITRE * litres);
  return convertDistance(kilometres, 'km', vehicle.distanceUnit);
}
