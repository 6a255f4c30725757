import { fuelBoughtBy } from '@/domain/fuel/gauge';
import type { Road } from '@/domain/fuel/history';
import { exactly, roughly, type Finding } from './finding';

/** A log with no reading at all is not flagged: there is nothing to review. */
export function* mileageOutOfSequence({ stops, vehicle }: Road): Iterable<Finding> {
  if (vehicle.meter === 'none') return;
  // Readings before the first trusted one are explained by that one.
  let trusted = stops.find((stop) => stop.odometer !== null)?.odometer ?? 0;
  for (const stop of stops) {
    trusted = stop.odometer ?? trusted;
    if (stop.odometer !== null || stop.log.mileage === null) continue;
    yield {
      stop,
      params: {
        mileage: exactly(stop.log.mileage),
        trusted: exactly(Math.max(0, trusted - stop.meterShift)),
      },
      fuelAtStake: fuelBoughtBy(stop.log),
    };
  }
}

export function* mileageJump({ stops }: Road): Iterable<Finding> {
  for (const stop of stops) {
    if (!stop.jump) continue;
    yield {
      stop,
      params: { distance: exactly(stop.jump.distance), limit: roughly(stop.jump.limit) },
      fuelAtStake: fuelBoughtBy(stop.log),
    };
  }
}
