import type { FuelType } from './fuel-types';
import type { PivotRow } from './pivot';
import { boughtMeasureOf } from './shown-measures';
import { sum } from './statistics';

export interface StationPrice {
  fuelType: FuelType | null;
  /** In the fuel's own unit. */
  bought: number;
  cost: number;
  overpaid: number;
  price: number;
  /** What the same purchases would have cost elsewhere, for one unit. It is null where nothing was bought elsewhere. */
  elsewhere: number | null;
  /** How far the station was above that, as a share, in the months that have both. */
  difference: number | null;
}

type Bought = Pick<PivotRow, 'keys' | 'cost' | 'overpaid' | ReturnType<typeof boughtMeasureOf>>;

/**
 * A station's price of each fuel beside that of the others. Both lists are of fills that were paid for, by fuel and by
 * month. Prices move, so each month is set against itself, and weighs what was bought at the station in it.
 */
export function comparePrices(here: readonly Bought[], others: readonly Bought[]): StationPrice[] {
  const elsewhere = new Map(others.map((row) => [row.keys.join(), row]));
  return [...new Set(here.map(({ keys }) => keys[0] as FuelType | null))]
    .map((fuelType) => {
      const measure = boughtMeasureOf(fuelType);
      const months = here.filter((row) => row.keys[0] === fuelType && row[measure] > 0);
      const pairs = months.flatMap((own) => {
        const other = elsewhere.get(own.keys.join());
        return other?.[measure] ? { own, theirCost: (own[measure] * other.cost) / other[measure] } : [];
      });
      const [bought, cost] = [sum(months.map((row) => row[measure])), sum(months.map((row) => row.cost))];
      const theirCost = sum(pairs.map((pair) => pair.theirCost));
      return {
        ...{ fuelType, bought, cost, price: cost / bought },
        overpaid: sum(months.map((row) => row.overpaid)),
        elsewhere: theirCost > 0 ? theirCost / sum(pairs.map(({ own }) => own[measure])) : null,
        difference: theirCost > 0 ? sum(pairs.map(({ own }) => own.cost)) / theirCost - 1 : null,
      };
    })
    .filter(({ bought }) => bought > 0)
    .sort((one, other) => other.cost - one.cost);
}
