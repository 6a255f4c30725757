import type { Dimension, FieldOf } from './field-types';

type Swaps = Partial<Record<Dimension, Dimension>>;

const ENERGY: Swaps = {
  volume: 'energy',
  unitPrice: 'energyPrice',
  economy: 'energyEconomy',
  volumePerHour: 'energyPerHour',
};
const MASS: Swaps = {
  volume: 'mass',
  unitPrice: 'massPrice',
  economy: 'massEconomy',
  volumePerHour: 'massPerHour',
};

/** By the meter, fuel type or unit that a row holds, the dimensions that take the place of the usual ones. */
const SWAPS: Partial<Record<string, Swaps>> = {
  hours: { distance: 'hours' },
  electric: ENERGY,
  kWh: ENERGY,
  cng: MASS,
  kg: MASS,
};

/** What a usual dimension becomes for a meter, a fuel type or a log's unit: `volume` is `energy` for `electric`. */
export function dimensionFor(dimension: Dimension, basis: unknown): Dimension {
  return (typeof basis === 'string' ? SWAPS[basis]?.[dimension] : undefined) ?? dimension;
}

/** What a quantity measures on one row, or on the values of a form. Without a row, it is the declared dimension. */
export function dimensionOf(
  { dimension, unitFrom }: Pick<FieldOf<'quantity'>, 'dimension' | 'unitFrom'>,
  row?: object,
): Dimension {
  const bases = unitFrom?.map((name) => (row as Record<string, unknown> | undefined)?.[name]);
  return dimensionFor(dimension, bases?.find(Boolean));
}
