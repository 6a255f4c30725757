import { measureOf, type FuelType } from './fuel-types';
import type { Measures } from './measures';

/* Which measures a screen or a file shows. Nobody sees a unit that their fleet does not have. */

export type MeasureName = Exclude<keyof Measures, 'fuelWithoutCo2' | 'energyWithoutCo2'>;

type Figures = Partial<Measures>;

const BOUGHT = {
  volume: 'fuelBought',
  energy: 'energyBought',
  mass: 'massBought',
  additive: 'additiveBought',
} as const;

export type BoughtMeasure = (typeof BOUGHT)[keyof typeof BOUGHT];

/** The measure that the amounts of a product add up in. */
export function boughtMeasureOf(fuelType: FuelType | null): BoughtMeasure {
  return BOUGHT[measureOf(fuelType)];
}

/** Shown only where there is a figure. A report lists them in this order. */
export const OCCASIONAL: readonly MeasureName[] = [
  'hours',
  'volumePerHour',
  'costPerHour',
  'energyBought',
  'energyEconomy',
  'massBought',
  'massEconomy',
  'additiveBought',
  'fuelLost',
  'lossCost',
];

const OF_OTHER_FUELS = ['energyBought', 'massBought'] as const;

/** An everyday measure that has no figure gives way, where one of these says why. */
const GIVES_WAY_TO: Partial<Record<MeasureName, readonly MeasureName[]>> = {
  distance: ['hours'],
  costPerDistance: ['hours'],
  costEfficiency: ['hours'],
  economy: ['hours', ...OF_OTHER_FUELS],
  volumePerDistance: ['hours', ...OF_OTHER_FUELS],
  fuelBought: [...OF_OTHER_FUELS, 'additiveBought'],
  costPerVolume: [...OF_OTHER_FUELS, 'additiveBought'],
  fuelUsed: OF_OTHER_FUELS,
  efficiency: OF_OTHER_FUELS,
  savings: OF_OTHER_FUELS,
};

export function appliesTo(figures: Figures, name: MeasureName): boolean {
  if (figures[name]) return true;
  return !OCCASIONAL.includes(name) && !GIVES_WAY_TO[name]?.some((other) => figures[other]);
}

/** In a table of vehicles, the measures that share a column. Each is written with its own unit. */
const STAND_INS: Partial<Record<MeasureName, readonly MeasureName[]>> = {
  distance: ['hours'],
  costPerDistance: ['costPerHour'],
  economy: ['energyEconomy', 'massEconomy', 'volumePerHour'],
  fuelBought: OF_OTHER_FUELS,
};

export function sharingColumn(name: MeasureName): MeasureName[] {
  return [name, ...(STAND_INS[name] ?? [])];
}

/** What these figures have for a column: one measure, or two for a vehicle that buys two fuels. */
export function measuresFor(figures: Figures, column: MeasureName): [MeasureName, ...MeasureName[]] {
  const [first = column, ...rest] = sharingColumn(column).filter((name) => figures[name]);
  return [first, ...rest];
}

/** The measures that a column holds over all its rows. */
export function measuresIn(rows: readonly Figures[], column: MeasureName): MeasureName[] {
  const held = sharingColumn(column).filter((name) => rows.some((row) => row[name]));
  return held.length > 0 ? held : [column];
}

/** How far a shown economy is from another, in percent, given how far the stored ones are. */
export function shownDifference(percent: number, isInverse: boolean): number {
  return isInverse ? 100 * (100 / (100 + percent) - 1) : percent;
}
