import { CO2_KG_PER_GALLON, type FuelType } from './fuel-types';
import type { LogFigures } from './ledger';
import type { LedgerLog } from './log';
import { partsOf, type Series } from './series';

/**
 * Integers that add up over any logs of one series that are not void, so SQL can compute them for each group and
 * groups can be merged. They are in the series' own units: its distance may be hours, and its fuel kWh. Each comment
 * is the aggregate, with an empty SUM taken as 0.
 */
export interface SeriesSums {
  /** COUNT(*) */
  logs: number;
  /** COUNT(*) where kind is fill */
  refills: number;
  /** SUM(fuelAmount) */
  fuelBought: number;
  /** SUM(totalExpense) */
  cost: number;
  /** SUM(distance or hours) */
  distance: number;
  /** COUNT(distance or hours) */
  logsWithDistance: number;
  /** SUM(fuelUsed) */
  fuelUsed: number;
  /** COUNT(fuelUsed) */
  logsWithFuelUsed: number;
  /** COUNT(stretchDistance) */
  stretches: number;
  /** SUM(stretchDistance) */
  stretchDistance: number;
  /** SUM(fuelUsed) where stretchDistance is not null */
  stretchFuel: number;
  /** COUNT(expectedFuel) */
  comparedStretches: number;
  /** SUM(expectedFuel) */
  expectedFuel: number;
  /** SUM(fuelUsed) where expectedFuel is not null */
  comparedFuel: number;
  /** SUM(fuelAmount × the `carbonWeight` of its fuelType) */
  carbon: number;
  /** SUM(fuelAmount) where that weight is 0 */
  fuelWithoutCarbon: number;
  /** SUM(fuelAmount) where totalExpense is 0 */
  freeFuel: number;
  /** SUM(fuelLost) */
  fuelLost: number;
  /** SUM(lossCost) */
  lossCost: number;
}

const NO_SERIES_SUMS: Readonly<SeriesSums> = {
  logs: 0,
  refills: 0,
  fuelBought: 0,
  cost: 0,
  distance: 0,
  logsWithDistance: 0,
  fuelUsed: 0,
  logsWithFuelUsed: 0,
  stretches: 0,
  stretchDistance: 0,
  stretchFuel: 0,
  comparedStretches: 0,
  expectedFuel: 0,
  comparedFuel: 0,
  carbon: 0,
  fuelWithoutCarbon: 0,
  freeFuel: 0,
  fuelLost: 0,
  lossCost: 0,
};

/** The sums that are stored. */
export const SUM_NAMES = Object.keys(NO_SERIES_SUMS) as readonly (keyof SeriesSums)[];

/** The totals that only some fleets have, each with the stored sum that it comes from. */
const FURTHER_TOTALS = {
  energyBought: 'fuelBought',
  massBought: 'fuelBought',
  additiveBought: 'fuelBought',
  hours: 'distance',
  // The stretches of one liquid fuel on an hour meter, and of electricity and of gas alone on an odometer.
  hourStretches: 'stretches',
  stretchHours: 'stretchDistance',
  hourFuel: 'stretchFuel',
  energyStretches: 'stretches',
  energyDistance: 'stretchDistance',
  energyUsed: 'stretchFuel',
  massStretches: 'stretches',
  massDistance: 'stretchDistance',
  massUsed: 'stretchFuel',
  /** Those behind `costPerDistance`: any stretch on an odometer. */
  costedStretches: 'stretches',
} as const satisfies Record<string, keyof SeriesSums>;

export type TotalName = keyof SeriesSums | keyof typeof FURTHER_TOTALS;

/**
 * The sums of any logs. No total mixes units: the fuel in those named as in `SeriesSums` is liquid fuel, `distance` is
 * that of odometers, and `stretches` are those of vehicles with an odometer and one liquid fuel. `countedIn` has the rules.
 */
export interface LogSums extends Record<TotalName, number> {
  /** The same logs, by series. */
  series: Readonly<Partial<Record<Series, SeriesSums>>>;
}

const TOTAL_NAMES = [...SUM_NAMES, ...Object.keys(FURTHER_TOTALS)] as readonly TotalName[];

export const NO_SUMS: Readonly<LogSums> = {
  ...(Object.fromEntries(TOTAL_NAMES.map((name) => [name, 0])) as Record<TotalName, number>),
  series: {},
};

/** The stored sum that a total comes from. */
export function sourceOf(name: TotalName): keyof SeriesSums {
  return name in FURTHER_TOTALS
    ? FURTHER_TOTALS[name as keyof typeof FURTHER_TOTALS]
    : (name as keyof SeriesSums);
}

/** The totals that a series counts in. */
function countedIn(series: Series): TotalName[] {
  const { meter, measure, tank } = partsOf(series);
  const [isLiquid, isDriven, isAlone] = [measure === 'volume', meter === 'distance', tank === 'only'];
  const rules: [applies: boolean, ...TotalName[]][] = [
    [true, 'logs', 'cost', 'lossCost'],
    [measure !== 'additive', 'refills'],
    [
      isLiquid,
      'fuelBought',
      'fuelUsed',
      'logsWithFuelUsed',
      'carbon',
      'fuelWithoutCarbon',
      'freeFuel',
      'fuelLost',
    ],
    [measure === 'energy', 'energyBought'],
    [measure === 'mass', 'massBought'],
    [measure === 'additive', 'additiveBought'],
    [isDriven, 'distance', 'logsWithDistance', 'costedStretches'],
    [meter === 'hours', 'hours'],
    [isAlone && isLiquid, 'comparedStretches', 'expectedFuel', 'comparedFuel'],
    [isAlone && isLiquid && isDriven, 'stretches', 'stretchDistance', 'stretchFuel'],
    [isAlone && isLiquid && meter === 'hours', 'hourStretches', 'stretchHours', 'hourFuel'],
    [isAlone && measure === 'energy' && isDriven, 'energyStretches', 'energyDistance', 'energyUsed'],
    [isAlone && measure === 'mass' && isDriven, 'massStretches', 'massDistance', 'massUsed'],
  ];
  return rules.flatMap(([applies, ...names]) => (applies ? names : []));
}

const counted = new Map<Series, (readonly [TotalName, keyof SeriesSums])[]>();

/** The totals of one series. A sum that is not given counts as 0. */
export function sumsOfSeries(series: Series, given: Partial<SeriesSums>): LogSums {
  const pairs = counted.get(series) ?? countedIn(series).map((name) => [name, sourceOf(name)] as const);
  counted.set(series, pairs);
  const own = { ...NO_SERIES_SUMS };
  for (const name of SUM_NAMES) own[name] = given[name] ?? 0;
  const sums = { ...NO_SUMS, series: { [series]: own } };
  for (const [name, source] of pairs) sums[name] = own[source];
  return sums;
}

/** The CO2 factors have two decimals. Scaled by this they are integers, and their sums are exact. */
export const CARBON_SCALE = 100;

/** 0 for all but the liquids with a known factor. */
export function carbonWeight(fuelType: FuelType | null): number {
  return fuelType === null ? 0 : Math.round((CO2_KG_PER_GALLON[fuelType] ?? 0) * CARBON_SCALE);
}

export type SummedLog = Pick<LedgerLog, 'kind' | 'fuelAmount' | 'totalExpense' | 'fuelType' | 'fuelLost'> &
  Pick<
    LogFigures,
    'series' | 'distance' | 'hours' | 'fuelUsed' | 'stretchDistance' | 'expectedFuel' | 'lossCost'
  >;

/** One log's part of the sums of its series. */
export function partOfLog(log: SummedLog): SeriesSums {
  const fuelBought = log.fuelAmount ?? 0;
  const fuelUsed = log.fuelUsed ?? 0;
  const distance = log.distance ?? log.hours;
  const weight = carbonWeight(log.fuelType);
  return {
    logs: 1,
    refills: Number(log.kind === 'fill'),
    fuelBought,
    cost: log.totalExpense ?? 0,
    distance: distance ?? 0,
    logsWithDistance: Number(distance !== null),
    fuelUsed,
    logsWithFuelUsed: Number(log.fuelUsed !== null),
    stretches: Number(log.stretchDistance !== null),
    stretchDistance: log.stretchDistance ?? 0,
    stretchFuel: log.stretchDistance === null ? 0 : fuelUsed,
    comparedStretches: Number(log.expectedFuel !== null),
    expectedFuel: log.expectedFuel ?? 0,
    comparedFuel: log.expectedFuel === null ? 0 : fuelUsed,
    carbon: fuelBought * weight,
    fuelWithoutCarbon: weight === 0 ? fuelBought : 0,
    freeFuel: log.totalExpense === 0 ? fuelBought : 0,
    fuelLost: log.fuelLost ?? 0,
    lossCost: log.lossCost ?? 0,
  };
}

export function sumsOfLog(log: SummedLog): LogSums {
  return sumsOfSeries(log.series, partOfLog(log));
}

export function addSums(a: LogSums, b: LogSums): LogSums {
  const series = { ...a.series };
  for (const [name, added] of Object.entries(b.series) as [Series, SeriesSums][]) {
    const both = { ...(series[name] ?? NO_SERIES_SUMS) };
    for (const sum of SUM_NAMES) both[sum] += added[sum];
    series[name] = both;
  }
  const total = { ...NO_SUMS, series };
  for (const name of TOTAL_NAMES) total[name] = a[name] + b[name];
  return total;
}

export function totalSums(groups: readonly LogSums[]): LogSums {
  // Each series is added up in place, since a copy of the totals for each of thousands of groups is slow.
  const bySeries = new Map<Series, number[]>();
  for (const { series } of groups) {
    for (const [name, added] of Object.entries(series) as [Series, SeriesSums][]) {
      const amounts = bySeries.get(name) ?? SUM_NAMES.map(() => 0);
      for (const [at, sum] of SUM_NAMES.entries()) amounts[at] = (amounts[at] ?? 0) + added[sum];
      bySeries.set(name, amounts);
    }
  }
  return [...bySeries]
    .map(([name, amounts]) =>
      sumsOfSeries(name, Object.fromEntries(SUM_NAMES.map((sum, at) => [sum, amounts[at]]))),
    )
    .reduce(addSums, NO_SUMS);
}
