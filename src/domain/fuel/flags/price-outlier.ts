import type { FuelType } from '@/domain/fuel/fuel-types';
import { fuelBoughtBy } from '@/domain/fuel/gauge';
import type { Road } from '@/domain/fuel/history';
import type { LedgerLog } from '@/domain/fuel/log';
import { median } from '@/domain/fuel/statistics';
import { exactly, type Finding, type Reach } from './finding';

const WINDOW = 10;
/** With fewer, one mistyped price would be the median, and flag the right ones after it. */
const FEWEST = 3;
const TOLERANCE = 0.25;

/** Own stock and free charging have no price to compare. */
function pricePaid({ kind, fuelCost, totalExpense }: LedgerLog): number | null {
  return kind === 'fill' && totalExpense !== 0 ? fuelCost : null;
}

export function* priceOutlier({ stops, vehicle }: Road): Iterable<Finding> {
  const pricesByFuel = new Map<FuelType | null, number[]>();
  for (const stop of stops) {
    const price = pricePaid(stop.log);
    if (price === null) continue;
    const fuelType = stop.log.fuelType ?? vehicle.fuelType;
    const prices = pricesByFuel.get(fuelType) ?? [];
    pricesByFuel.set(fuelType, [...prices.slice(1 - WINDOW), price]);
    if (prices.length < FEWEST) continue;

    const usual = median(prices);
    const difference = Math.abs(price - usual);
    if (difference <= TOLERANCE * usual) continue;
    yield {
      stop,
      params: { price: exactly(price), usual: exactly(usual) },
      // The share of the fill that one of the two prices does not pay for.
      fuelAtStake: (fuelBoughtBy(stop.log) * difference) / Math.max(price, usual),
    };
  }
}

export const priceReach: Reach<Road> = ({ stops, vehicle }, later) => {
  const pricedFuels = (among: typeof stops): (FuelType | null)[] =>
    among.flatMap(({ log }) => (pricePaid(log) !== null ? [log.fuelType ?? vehicle.fuelType] : []));
  const earlier = pricedFuels(stops);
  return [...new Set(pricedFuels(later))].every(
    (fuel) => earlier.filter((other) => other === fuel).length >= WINDOW,
  );
};
