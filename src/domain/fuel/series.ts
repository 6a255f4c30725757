import { measureOf, tankFor, type Fuelled, type FuelMeasure, type FuelType, type Tank } from './fuel-types';
import type { Meter } from './log';

/**
 * Names the logs whose figures can be added up: they share a kind of meter, a measure and a tank. It is empty for the
 * commonest, the one liquid fuel of a vehicle with an odometer, and otherwise reads like `hours volume only`.
 */
export type Series = '' | `${Meter} ${FuelMeasure} ${Tank}`;

export interface SeriesParts {
  meter: Meter;
  measure: FuelMeasure;
  tank: Tank;
}

const ORDINARY: SeriesParts = { meter: 'distance', measure: 'volume', tank: 'only' };

/** A log with no product, such as a consumption, is about the vehicle's first fuel. */
export function seriesOf(vehicle: Fuelled & { meter?: Meter }, product: FuelType | null | undefined): Series {
  const { meter = 'distance' } = vehicle;
  const [measure, tank] = [measureOf(product ?? vehicle.fuelType), tankFor(vehicle, product)];
  const isOrdinary = meter === ORDINARY.meter && measure === ORDINARY.measure && tank === ORDINARY.tank;
  return isOrdinary ? '' : `${meter} ${measure} ${tank}`;
}

export function partsOf(series: Series): SeriesParts {
  if (series === '') return ORDINARY;
  const [meter, measure, tank] = series.split(' ') as [Meter, FuelMeasure, Tank];
  return { meter, measure, tank };
}

export function isOneOfTwo(tank: Tank): boolean {
  return tank === 'first' || tank === 'second';
}
