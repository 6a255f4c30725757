import type { Stop } from './stops';
import type { Stretch } from './stretches';

const WINDOW = 20;
const FEWEST = 3;

/** The fuel that each stretch would have taken at the rate of those before it. Dropped ones play no part. */
export function findExpectedFuel(stretches: readonly Stretch[]): Map<Stop, number> {
  const counted = stretches.filter((stretch) => !stretch.dropped);
  const expected = new Map<Stop, number>();
  let distance = 0;
  let fuel = 0;
  counted.forEach((stretch, index) => {
    if (index >= FEWEST && distance > 0 && fuel > 0) {
      expected.set(stretch.end, Math.round((stretch.distance * fuel) / distance));
    }
    const leaving = counted[index - WINDOW];
    distance += stretch.distance - (leaving?.distance ?? 0);
    fuel += stretch.fuelUsed - (leaving?.fuelUsed ?? 0);
  });
  return expected;
}
