import { takes } from '@/domain/fuel/fuel-types';
import { fuelBoughtBy } from '@/domain/fuel/gauge';
import type { Road } from '@/domain/fuel/history';
import type { Finding } from './finding';

export function* wrongFuel({ stops, vehicle }: Road): Iterable<Finding> {
  const { fuelType: vehicleFuelType, secondFuelType } = vehicle;
  if (vehicleFuelType === null) return;
  for (const stop of stops) {
    const { kind, fuelType } = stop.log;
    if (kind !== 'fill' || fuelType === null || fuelType === vehicleFuelType || takes(vehicle, fuelType))
      continue;
    const params = { fuelType, vehicleFuelType, ...(secondFuelType && { secondFuelType }) };
    yield { stop, params, fuelAtStake: fuelBoughtBy(stop.log) };
  }
}
