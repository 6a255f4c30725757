import { FUEL_FAMILIES } from '@/domain/fuel/fuel-types';
import { fuelBoughtBy } from '@/domain/fuel/gauge';
import type { Finding, History } from './finding';

export function* wrongFuel({ stops, vehicle }: History): Iterable<Finding> {
  const vehicleFuelType = vehicle.fuelType;
  if (vehicleFuelType === null || FUEL_FAMILIES[vehicleFuelType] === null) return;
  for (const stop of stops) {
    const { kind, fuelType } = stop.log;
    if (kind !== 'fill' || fuelType === null) continue;
    const family = FUEL_FAMILIES[fuelType];
    if (family === null || family === FUEL_FAMILIES[vehicleFuelType]) continue;
    yield { stop, params: { fuelType, vehicleFuelType }, fuelAtStake: fuelBoughtBy(stop.log) };
  }
}
