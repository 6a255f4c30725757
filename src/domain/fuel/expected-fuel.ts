import type { Stop } from './stops';
import type { Stretch } from './stretches';

const WINDOW = 20;
const FEWEST = 3;
/** In thousandths: the largest tank or fill that can be entered. */
const MOST_FUEL = 100_000_000;

/** Totals over a vehicle's latest stretches, both above zero. */
export interface Rate {
  fuel: number;
  distance: number;
}

export function fuelFor(distance: number, rate: Rate): number {
  return Math.round((distance * rate.fuel) / rate.distance);
}

/**
 * The expected fuel that is stored and summed. A few stretches with much fuel and next to no distance give a rate that
 * can ask for any amount, so one beyond what any tank holds is no figure at all.
 */
export function plausibleFuelFor(distance: number, rate: Rate): number | null {
  const fuel = fuelFor(distance, rate);
  return fuel <= MOST_FUEL ? fuel : null;
}

/** Whether these latest stretches give the rate that all of them would. */
export function fillsRateWindow(stretches: readonly Stretch[]): boolean {
  return stretches.filter((stretch) => !stretch.dropped).length >= WINDOW;
}

/** For each stop, the rate of the stretches that ended before it. Dropped ones play no part. */
export function findRates(stops: readonly Stop[], stretches: readonly Stretch[]): Map<Stop, Rate> {
  const counted = stretches.filter((stretch) => !stretch.dropped);
  const rates = new Map<Stop, Rate>();
  let rate: Rate = { fuel: 0, distance: 0 };
  let ended = 0;
  for (const stop of stops) {
    if (ended >= FEWEST && rate.fuel > 0 && rate.distance > 0) rates.set(stop, rate);
    const stretch = counted[ended];
    if (stretch?.end !== stop) continue;
    const leaving = counted[ended - WINDOW];
    rate = {
      fuel: rate.fuel + stretch.fuelUsed - (leaving?.fuelUsed ?? 0),
      distance: rate.distance + stretch.distance - (leaving?.distance ?? 0),
    };
    ended += 1;
  }
  return rates;
}
