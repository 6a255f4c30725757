import { convertVolume, fromThousandths, type VolumeUnit } from '@/domain/units';
import { CO2_KG_PER_KG_OF_CNG } from './fuel-types';
import type { Meter } from './log';
import { partsOf, type Series, type SeriesParts } from './series';
import { sum } from './statistics';
import { CARBON_SCALE, type LogSums, type SeriesSums } from './sums';

export { addSums, NO_SUMS, type LogSums } from './sums';

/**
 * The measures that the sums alone give. In whole units and not rounded; null where there is no figure. Fuel and
 * volume mean liquid fuel.
 */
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
  hours: number | null;
  volumePerHour: number | null;
  costPerHour: number | null;
  /** In kWh. */
  energyBought: number;
  /** Distance for a kWh. */
  energyEconomy: number | null;
  /** In kg. */
  massBought: number;
  massEconomy: number | null;
  additiveBought: number;
  fuelLost: number;
  /** Of every product. It is part of `cost`. */
  lossCost: number;
}

export interface Measures extends LogMeasures {
  vehicles: number;
  dailyCost: number | null;
  co2Kg: number | null;
  /** The fuel that `co2Kg` leaves out, because its type has no known factor. */
  fuelWithoutCo2: number;
  /** The kWh that it leaves out, because the business has set no factor. */
  energyWithoutCo2: number;
}

export interface MeasureScope {
  volumeUnit: VolumeUnit;
  /** The business's kg of CO2 for a kWh. */
  co2PerKwh: number | null;
  vehicles: number;
  /** The period's days from the first log up to today; null where there is no period. */
  days: number | null;
}

type Part = SeriesParts & { sums: SeriesSums };

function ratio(numerator: number | null, denominator: number | null): number | null {
  if (numerator === null || denominator === null) return null;
  return numerator > 0 && denominator > 0 ? numerator / denominator : null;
}

/** No logs add up to 0, but logs of which none has the figure leave it unknown. */
function knownTotal(total: number, logsWithFigure: number, logs: number): number | null {
  return logs > 0 && logsWithFigure === 0 ? null : fromThousandths(total);
}

/** The average price of what was paid for. */
function priceOf({
  cost,
  fuelBought,
  freeFuel,
}: Pick<SeriesSums, 'cost' | 'fuelBought' | 'freeFuel'>): number | null {
  return ratio(cost, fuelBought - freeFuel);
}

/** What each km or hour of a span cost. */
interface Running {
  cost: number;
  span: number;
}

const NO_RUNNING: Running = { cost: 0, span: 0 };

function meanOf(one: Running, other: Running): Running {
  if (one.span === 0 || other.span === 0) return one.span === 0 ? other : one;
  const span = one.span + other.span;
  return { cost: (one.cost * one.span + other.cost * other.span) / span, span };
}

/**
 * Each series' rate at its own price, weighted by its span. The two fuels of a vehicle cover the same road, so their
 * costs are added and their span counts once.
 */
function runningCost(parts: readonly Part[], wanted: Meter): number | null {
  const runs = { only: NO_RUNNING, first: NO_RUNNING, second: NO_RUNNING };
  for (const { meter, tank, sums } of parts) {
    const [rate, price] = [ratio(sums.stretchFuel, sums.stretchDistance), priceOf(sums)];
    if (meter !== wanted || tank === 'none' || rate === null || price === null) continue;
    runs[tank] = meanOf(runs[tank], { cost: rate * price, span: sums.stretchDistance });
  }
  const { only, first, second } = runs;
  const all = meanOf(only, { cost: first.cost + second.cost, span: Math.max(first.span, second.span) });
  return all.span > 0 ? all.cost : null;
}

function savingsOf(liquids: readonly Part[]): number | null {
  let savings: number | null = null;
  for (const { tank, sums } of liquids) {
    const price = priceOf(sums);
    if (tank !== 'only' || sums.comparedStretches === 0 || price === null) continue;
    savings = (savings ?? 0) + fromThousandths(sums.expectedFuel - sums.comparedFuel) * price;
  }
  return savings;
}

function workOutMeasures(sums: LogSums): LogMeasures {
  const parts: Part[] = [];
  // In a fixed order, so that no database's order of rows shows in a last decimal.
  for (const series of Object.keys(sums.series).sort() as Series[]) {
    const [{ meter, measure, tank }, own] = [partsOf(series), sums.series[series]];
    if (own) parts.push({ meter, measure, tank, sums: own });
  }
  const liquids = parts.filter(({ measure }) => measure === 'volume');
  const liquidCost = sum(liquids.map((part) => part.sums.cost));
  const costPerDistance = runningCost(parts, 'distance');
  return {
    logs: sums.logs,
    refills: sums.refills,
    distance: knownTotal(sums.distance, sums.logsWithDistance, sums.logs),
    fuelBought: fromThousandths(sums.fuelBought),
    fuelUsed: knownTotal(sums.fuelUsed, sums.logsWithFuelUsed, sums.logs),
    cost: fromThousandths(sums.cost),
    economy: ratio(sums.stretchDistance, sums.stretchFuel),
    volumePerDistance: ratio(sums.stretchFuel, sums.stretchDistance),
    costPerVolume: priceOf({ cost: liquidCost, fuelBought: sums.fuelBought, freeFuel: sums.freeFuel }),
    costPerDistance,
    costEfficiency: ratio(1, costPerDistance),
    efficiency: ratio(100 * sums.expectedFuel, sums.comparedFuel),
    savings: savingsOf(liquids),
    hours: sums.hours > 0 ? fromThousandths(sums.hours) : null,
    volumePerHour: ratio(sums.hourFuel, sums.stretchHours),
    costPerHour: runningCost(parts, 'hours'),
    energyBought: fromThousandths(sums.energyBought),
    energyEconomy: ratio(sums.energyDistance, sums.energyUsed),
    massBought: fromThousandths(sums.massBought),
    massEconomy: ratio(sums.massDistance, sums.massUsed),
    additiveBought: fromThousandths(sums.additiveBought),
    fuelLost: fromThousandths(sums.fuelLost),
    lossCost: fromThousandths(sums.lossCost),
  };
}

/** A dashboard asks for each vehicle's once for each ranking. */
const workedOut = new WeakMap<LogSums, LogMeasures>();

export function logMeasuresOf(sums: LogSums): Readonly<LogMeasures> {
  const measures = workedOut.get(sums) ?? workOutMeasures(sums);
  workedOut.set(sums, measures);
  return measures;
}

function energyLeftOut(sums: LogSums, { co2PerKwh }: MeasureScope): number {
  return co2PerKwh === null ? sums.energyBought : 0;
}

/** In kg. It is unknown where nothing that was bought has a factor. */
export function co2Of(sums: LogSums, scope: MeasureScope): number | null {
  const bought = sums.fuelBought + sums.massBought + sums.energyBought;
  if (bought > 0 && sums.fuelWithoutCarbon + energyLeftOut(sums, scope) === bought) return null;
  return (
    convertVolume(sums.carbon, scope.volumeUnit, 'gal') / (1000 * CARBON_SCALE) +
    fromThousandths(sums.massBought) * CO2_KG_PER_KG_OF_CNG +
    fromThousandths(sums.energyBought) * (scope.co2PerKwh ?? 0)
  );
}

export function measuresOf(sums: LogSums, scope: MeasureScope): Measures {
  const { vehicles, days } = scope;
  return {
    ...logMeasuresOf(sums),
    vehicles,
    dailyCost: days ? fromThousandths(sums.cost) / days : null,
    co2Kg: co2Of(sums, scope),
    fuelWithoutCo2: fromThousandths(sums.fuelWithoutCarbon),
    energyWithoutCo2: fromThousandths(energyLeftOut(sums, scope)),
  };
}
