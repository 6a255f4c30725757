import { fuelBoughtBy } from '@/domain/fuel/gauge';
import type { Road } from '@/domain/fuel/history';
import type { Finding } from './finding';

export function missedFill({ stops }: Road): Finding[] {
  return stops
    .filter(({ log }) => log.missedFill && !log.imported)
    .map((stop) => ({ stop, params: {}, fuelAtStake: fuelBoughtBy(stop.log) }));
}

/** The reason may be as small as a missing photo, so by itself it puts no fuel in doubt. */
export function* override({ stops }: Road): Iterable<Finding> {
  for (const stop of stops) {
    const reason = stop.log.overrideReason;
    if (reason) yield { stop, params: { reason }, fuelAtStake: 0 };
  }
}
