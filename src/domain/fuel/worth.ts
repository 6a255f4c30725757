import { tankFor } from './fuel-types';
import type { Road } from './history';
import type { Stop } from './stops';

/** How many logs back a consumption looks for a price. */
export const PRICE_WINDOW = 60;

/** Whether a stop gives the price of the fuel that the gauge measures. */
export function pricesGauge({ log }: Stop, vehicle: Road['vehicle']): boolean {
  return Boolean(log.totalExpense) && tankFor(vehicle, log.fuelType) === tankFor(vehicle, null);
}

/**
 * What some of the fuel of the road's stop at `index` cost. A fill has its own price, and a consumption that of the last
 * fill that was paid for. With no price, it is 0.
 */
export function worthOf(fuel: number, { stops, vehicle }: Road, index: number): number {
  if (fuel === 0) return 0;
  const own = stops[index];
  const priced =
    own?.log.kind === 'fill'
      ? own
      : stops.slice(Math.max(0, index - PRICE_WINDOW), index).findLast((stop) => pricesGauge(stop, vehicle));
  const { fuelAmount, totalExpense } = priced?.log ?? {};
  return fuelAmount && totalExpense ? Math.round((fuel * totalExpense) / fuelAmount) : 0;
}
