import { addDays, monthOf, yearOf, type Period } from '@/domain/calendar';
import type { LogMeasures, Measures } from './measures';

/** The fields of a log that it can be grouped by. So can its custom fields, and those of its vehicle. */
export const FIELD_KEYS = [
  'vehicleId',
  'fleetId',
  'responsibleId',
  'stationId',
  'fuelType',
  'paymentType',
] as const;
export const TIME_KEYS = ['day', 'week', 'month', 'year', 'weekday'] as const;
export type TimeKey = (typeof TIME_KEYS)[number];

/** An analysis that would have more rows is refused. */
export const MOST_GROUPS = 5000;

/** As the API spells a field's value. A week is its Monday, and a weekday is `mon` to `sun`. */
export type KeyValue = string | number | boolean | null;

export interface PivotRow extends LogMeasures {
  keys: KeyValue[];
  labels: (string | null)[];
  co2Kg: number | null;
  /** What was paid above the business's median price for each fuel in each month. */
  overpaid: number;
}

export interface Pivot {
  period: Period;
  rows: PivotRow[];
  /** With two keys, the rows of the first alone and those of the second alone: ratios cannot be added up. */
  subtotals: PivotRow[][];
  totals: Measures & { overpaid: number };
}

/** The measures of a group, the most asked for first. */
export const PIVOT_MEASURES = [
  ...['cost', 'overpaid', 'fuelBought', 'costPerVolume', 'distance', 'economy', 'costPerDistance'],
  ...['energyBought', 'energyEconomy', 'massBought', 'massEconomy', 'additiveBought'],
  ...['hours', 'volumePerHour', 'costPerHour', 'fuelUsed', 'efficiency', 'savings'],
  ...['fuelLost', 'lossCost', 'co2Kg', 'refills', 'logs'],
] as const satisfies readonly (keyof PivotRow)[];
export type PivotMeasure = (typeof PIVOT_MEASURES)[number];

export function isTimeKey(name: string): name is TimeKey {
  return (TIME_KEYS as readonly string[]).includes(name);
}

/** The days that a value of a time key stands for. */
export function daysOfKey(name: Exclude<TimeKey, 'weekday'>, value: string): Period {
  if (name === 'year') return yearOf(value);
  if (name === 'month') return monthOf(`${value}-01`);
  return { startDate: value, endDate: name === 'week' ? addDays(value, 6) : value };
}

/** A list's parameters, each with its values, as a URL spells them. */
export type Filter = Record<string, string[]>;

/**
 * The filter of the list that holds exactly a group's logs, given the analysis's own with its period as dates. Whoever
 * sees only some vehicles can have logs of others, whose fields are then in no group, and pass no filter but `lacks`.
 */
export function filterOfGroup(
  whole: Filter,
  groupBy: readonly string[],
  keys: readonly KeyValue[],
  seesAllVehicles: boolean,
): Filter {
  const filter = { ...whole };
  for (const [index, name] of groupBy.entries()) {
    const value = keys[index] ?? null;
    if (value === null && !seesAllVehicles && name.startsWith('vehicleId.'))
      filter.lacks = [[...(filter.lacks ?? []), name].join()];
    else if (value === null) filter[`${name}_null`] = ['true'];
    else if (!isTimeKey(name) || name === 'weekday') filter[name] = [String(value)];
    else {
      // A week or a month can reach outside the period, or outside the other key's days.
      const { startDate, endDate } = daysOfKey(name, String(value));
      filter.startDate = [startDate, ...(filter.startDate ?? [])].sort().slice(-1);
      filter.endDate = [endDate, ...(filter.endDate ?? [])].sort().slice(0, 1);
    }
  }
  return filter;
}
