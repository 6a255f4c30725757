import { fuelBoughtBy } from '@/domain/fuel/gauge';
import type { FuelHistory } from '@/domain/fuel/history';
import { exactly, type Finding } from './finding';

/** The filler neck holds a little more than the tank's rated capacity. */
const MOST_PERCENT = 105;
/** Charging loses energy on the way into the battery. */
const MOST_PERCENT_OF_A_BATTERY = 125;

export function* overCapacity({ stops, vehicle }: FuelHistory): Iterable<Finding> {
  const capacity = vehicle.fuelTankCapacity;
  if (capacity === null) return;
  const mostPercent = vehicle.fuelType === 'electric' ? MOST_PERCENT_OF_A_BATTERY : MOST_PERCENT;
  for (const stop of stops) {
    const amount = fuelBoughtBy(stop.log);
    if (amount * 100 <= capacity * mostPercent) continue;
    yield {
      stop,
      params: { amount: exactly(amount), capacity: exactly(capacity) },
      fuelAtStake: amount - capacity,
    };
  }
}
