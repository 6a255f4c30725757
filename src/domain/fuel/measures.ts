import { convertVolume, fromThousandths, type VolumeUnit } from '@/domain/units';
import { CARBON_SCALE, type LogSums } from './sums';

export { addSums, NO_SUMS, type LogSums } from './sums';

/** The measures that the sums alone give. In whole units and not rounded; null where there is no figure. */
export interface LogMeasures {
  logs: number;
  refills: number;
  distance: number | null;
  fuelBought: number;
  fuelUsed: number | null;
  cost: number;
  economy: number | null;
  volumePerDistance: number | null;
  costPerVolume: number | null;
  costPerDistance: number | null;
  costEfficiency: number | null;
  /** In percent. Above 100, less fuel was used than expected. */
  efficiency: number | null;
  savings: number | null;
}

export interface Measures extends LogMeasures {
  vehicles: number;
  dailyCost: number | null;
  co2Kg: number | null;
  /** The fuel that `co2Kg` leaves out, because its type has no known factor. */
  fuelWithoutCo2: number;
}

export interface MeasureScope {
  volumeUnit: VolumeUnit;
  vehicles: number;
  /** The period's days from the first log up to today; null where there is no period. */
  days: number | null;
}

function ratio(numerator: number | null, denominator: number | null): number | null {
  if (numerator === null || denominator === null) return null;
  return numerator > 0 && denominator > 0 ? numerator / denominator : null;
}

function product(a: number | null, b: number | null): number | null {
  return a === null || b === null ? null : a * b;
}

/** No logs add up to 0, but logs of which none has the figure leave it unknown. */
function knownTotal(total: number, logsWithFigure: number, logs: number): number | null {
  return logs > 0 && logsWithFigure === 0 ? null : fromThousandths(total);
}

export function logMeasuresOf(sums: LogSums): LogMeasures {
  const volumePerDistance = ratio(sums.stretchFuel, sums.stretchDistance);
  const costPerVolume = ratio(sums.cost, sums.fuelBought);
  const costPerDistance = product(volumePerDistance, costPerVolume);
  const fuelSaved =
    sums.comparedStretches > 0 ? fromThousandths(sums.expectedFuel - sums.comparedFuel) : null;
  return {
    logs: sums.logs,
    refills: sums.refills,
    distance: knownTotal(sums.distance, sums.logsWithDistance, sums.logs),
    fuelBought: fromThousandths(sums.fuelBought),
    fuelUsed: knownTotal(sums.fuelUsed, sums.logsWithFuelUsed, sums.logs),
    cost: fromThousandths(sums.cost),
    economy: ratio(sums.stretchDistance, sums.stretchFuel),
    volumePerDistance,
    costPerVolume,
    costPerDistance,
    costEfficiency: ratio(1, costPerDistance),
    efficiency: ratio(100 * sums.expectedFuel, sums.comparedFuel),
    savings: product(fuelSaved, costPerVolume),
  };
}

export function measuresOf(sums: LogSums, { volumeUnit, vehicles, days }: MeasureScope): Measures {
  const co2Unknown = sums.fuelBought > 0 && sums.fuelWithoutCarbon === sums.fuelBought;
  return {
    ...logMeasuresOf(sums),
    vehicles,
    dailyCost: days ? fromThousandths(sums.cost) / days : null,
    co2Kg: co2Unknown ? null : convertVolume(sums.carbon, volumeUnit, 'gal') / (1000 * CARBON_SCALE),
    fuelWithoutCo2: fromThousandths(sums.fuelWithoutCarbon),
  };
}
