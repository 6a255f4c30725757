import { matchKey } from '@/domain/match-key';
import { drivenSince, onPresentMeter, type Odometer } from './odometer';
import { positionKey } from './tire-positions';

/** One tire's time in one position. Quantities are in thousandths. */
export interface Fitting {
  position: string;
  fittedOn: string;
  fittedMileage: number;
  removedOn: string | null;
  removedMileage: number | null;
}

export interface TireRun {
  brand: string;
  cost: number | null;
  distance: number | null;
  isRemoved: boolean;
}

export interface BrandFigures {
  brand: string;
  tires: number;
  distance: number | null;
  /** The mean distance of those that have been removed. */
  averageLife: number | null;
  /** Of those that have been removed, since a tire that has just been fitted looks dear whatever its brand. */
  costPerDistance: number | null;
  /** None removed has a figure yet, so the cost is that of the fitted ones so far, and will fall. */
  provisional: boolean;
}

type Stay = Pick<Fitting, 'position' | 'fittedOn' | 'removedOn'>;

/** Whether two tires of a vehicle would be in one position at once. One may go on the day that the other comes off. */
export function sharePosition(one: Stay, other: Stay): boolean {
  const beginsBeforeEnd = (first: Stay, second: Stay): boolean =>
    second.removedOn === null || first.fittedOn < second.removedOn;
  return (
    positionKey(one.position) === positionKey(other.position) &&
    beginsBeforeEnd(one, other) &&
    beginsBeforeEnd(other, one)
  );
}

/** Up to its removal, or to the latest reading. Below zero when its two readings are out of order. */
export function signedDistanceRun(tire: Fitting, odometer: Odometer): number | null {
  const fitted = { date: tire.fittedOn, mileage: tire.fittedMileage };
  if (tire.removedOn === null) return drivenSince(fitted, odometer);
  if (tire.removedMileage === null) return null;
  const removed = { date: tire.removedOn, mileage: tire.removedMileage };
  return onPresentMeter(removed, odometer) - onPresentMeter(fitted, odometer);
}

/** Correcting a meter change can put readings out of order after they were accepted. There is then no figure. */
export function distanceRun(tire: Fitting, odometer: Odometer): number | null {
  const distance = signedDistanceRun(tire, odometer);
  return distance !== null && distance >= 0 ? distance : null;
}

function total(values: readonly (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length > 0 ? known.reduce((sum, value) => sum + value, 0) : null;
}

/** Money for one unit of distance: a ratio of sums, over the tires that have a cost and have run. */
export function costPerDistance(runs: readonly Pick<TireRun, 'cost' | 'distance'>[]): number | null {
  const counted = runs.filter(({ cost, distance }) => cost !== null && distance);
  const cost = total(counted.map((run) => run.cost));
  const distance = total(counted.map((run) => run.distance));
  return cost !== null && distance ? cost / distance : null;
}

function figuresOf(brand: string, runs: readonly TireRun[]): BrandFigures {
  const ended = runs.filter((run) => run.isRemoved && run.distance !== null);
  const lived = total(ended.map((run) => run.distance));
  const settled = costPerDistance(ended);
  return {
    brand,
    tires: runs.length,
    distance: total(runs.map((run) => run.distance)),
    averageLife: lived === null ? null : Math.round(lived / ended.length),
    costPerDistance: settled ?? costPerDistance(runs),
    provisional: settled === null,
  };
}

/** Cheapest first, and provisional ones last. Spellings that differ in case, spaces or dashes are one brand. */
export function compareBrands(runs: readonly TireRun[]): BrandFigures[] {
  const brands = new Map<string, { name: string; runs: TireRun[] }>();
  for (const run of runs) {
    const brand = brands.get(matchKey(run.brand)) ?? { name: run.brand, runs: [] };
    brand.runs.push(run);
    brands.set(matchKey(run.brand), brand);
  }
  const rank = (figures: BrandFigures): number => figures.costPerDistance ?? Number.MAX_VALUE;
  return [...brands.values()]
    .map((brand) => figuresOf(brand.name, brand.runs))
    .sort(
      (one, other) =>
        Number(one.provisional) - Number(other.provisional) ||
        rank(one) - rank(other) ||
        one.brand.localeCompare(other.brand),
    );
}
