import type { Stop } from './stops';
import type { Stretch } from './stretches';

/** Economy in thousandths: a full fill's is its tank's, and a consumption's is its stretch's. */
export function findEconomies(stretches: readonly Stretch[], tanks: readonly Stretch[]): Map<Stop, number> {
  const estimates = stretches.filter(({ end }) => end.log.kind === 'consumption');
  return new Map(
    [...tanks, ...estimates]
      .filter(({ dropped, distance, fuelUsed }) => !dropped && distance > 0 && fuelUsed > 0)
      .map(({ end, distance, fuelUsed }) => [end, Math.round((distance * 1000) / fuelUsed)]),
  );
}
