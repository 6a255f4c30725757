import { fuelBoughtBy } from '@/domain/fuel/gauge';
import { exactly, type Finding, type History } from './finding';

/** The filler neck holds a little more than the tank's rated capacity. */
const MOST_PERCENT = 105;

export function* overCapacity({ stops, vehicle }: History): Iterable<Finding> {
  const capacity = vehicle.fuelTankCapacity;
  if (capacity === null) return;
  for (const stop of stops) {
    const amount = fuelBoughtBy(stop.log);
    if (amount * 100 <= capacity * MOST_PERCENT) continue;
    yield {
      stop,
      params: { amount: exactly(amount), capacity: exactly(capacity) },
      fuelAtStake: amount - capacity,
    };
  }
}
