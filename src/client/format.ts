import { NUMBER_STYLE } from '@/domain/decimal';
import type { Measures } from '@/domain/fuel/measures';
import type { Business } from '@/resources/businesses';
import type { Dimension } from '@/schema/field-types';

export type MeasureName = Exclude<
  keyof Measures,
  | 'fuelWithoutCo2'
  | 'energyWithoutCo2'
  | 'hours'
  | 'volumePerHour'
  | 'costPerHour'
  | 'energyBought'
  | 'energyEconomy'
  | 'massBought'
  | 'massEconomy'
  | 'additiveBought'
  | 'fuelLost'
  | 'lossCost'
>;

type Maybe<Value> = Value | null | undefined;
type Settings = Pick<Business, 'distanceUnit' | 'volumeUnit' | 'currency' | 'timeZone'>;

/** What stands for a value that is not known. */
export const NO_VALUE = '–';

export interface Format {
  /** With up to `most` decimals (3, all that can be entered, by default), and no fewer than `fewest`. */
  number: (value: Maybe<number>, most?: number, fewest?: number) => string;
  /** With its unit: `1,250 km`, `$30.50`. */
  quantity: (value: Maybe<number>, dimension: Dimension) => string;
  /** A quantity for a column: rounded, and always with as many decimals, so that its digits line up. */
  aligned: (value: Maybe<number>, dimension: Dimension) => string;
  /** One of the fuel measures, rounded for reading, with its unit. */
  measure: (name: MeasureName, value: number | null) => string;
  unit: (dimension: Dimension) => string;
  /** The most decimals that people give such a quantity. */
  decimals: (dimension: Dimension) => number;
  /** A calendar day (`YYYY-MM-DD`) as it is, or an instant's day in the business's zone. */
  date: (value: Maybe<string | number>) => string;
  dateTime: (value: Maybe<string | number>) => string;
}

/** The most and the fewest decimals. */
type Decimals = Partial<Record<Dimension, [number, number?]>>;

const DECIMALS: Decimals = { distance: [1], economy: [1, 1], percent: [2], level: [0] };
const ALIGNED_DECIMALS: Decimals = { ...DECIMALS, distance: [0], volume: [2, 2], percent: [1, 1] };
const VOLUME_SYMBOLS = { gal: 'gal', l: 'L' } as const;
const CALENDAR_DAY = /^\d{4}-\d{2}-\d{2}$/;

export function createFormat(language: string, settings: Settings): Format {
  const { distanceUnit, currency, timeZone } = settings;
  const numbers = (options: Intl.NumberFormatOptions): Intl.NumberFormat =>
    new Intl.NumberFormat(language, { ...NUMBER_STYLE, ...options });
  const inCurrency = { style: 'currency', currency, currencyDisplay: 'narrowSymbol' } as const;
  const money = numbers(inCurrency);
  const price = numbers({ ...inCurrency, maximumFractionDigits: 3 });
  const alignedPrice = numbers({ ...inCurrency, minimumFractionDigits: 3 });
  const calendarDay = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeZone: 'UTC' });
  const day = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeZone });
  const moment = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short', timeZone });
  const plain: Record<string, Intl.NumberFormat> = {};

  const symbol = money.formatToParts(0).find(({ type }) => type === 'currency')?.value ?? currency;
  // With the space before it that Spanish has and the others do not.
  const percentSign = numbers({ style: 'percent' }).format(0).slice(1);
  const volume = VOLUME_SYMBOLS[settings.volumeUnit];
  const units: Record<Dimension, string> = {
    distance: distanceUnit,
    volume,
    money: symbol,
    unitPrice: `${symbol}/${volume}`,
    economy: `${distanceUnit}/${volume}`,
    percent: '%',
    level: '%',
    plain: '',
    hours: 'h',
    volumePerHour: `${volume}/h`,
    energy: 'kWh',
    energyPrice: `${symbol}/kWh`,
    energyEconomy: `${distanceUnit}/kWh`,
    energyPerHour: 'kWh/h',
    mass: 'kg',
    massPrice: `${symbol}/kg`,
    massEconomy: `${distanceUnit}/kg`,
    massPerHour: 'kg/h',
  };
  const typedDecimals: Partial<Record<Dimension, number>> = {
    distance: 1,
    money: money.resolvedOptions().maximumFractionDigits,
  };

  function number(value: Maybe<number>, most = 3, fewest = 0): string {
    if (value === null || value === undefined) return NO_VALUE;
    const digits = { maximumFractionDigits: most, minimumFractionDigits: fewest };
    return (plain[`${most},${fewest}`] ??= numbers(digits)).format(value);
  }

  function withUnit(decimals: Decimals, unitPrice: Intl.NumberFormat): Format['quantity'] {
    return (value, dimension) => {
      if (value === null || value === undefined) return NO_VALUE;
      if (dimension === 'money') return money.format(value);
      if (dimension === 'unitPrice') return `${unitPrice.format(value)}/${volume}`;
      const unit = units[dimension] === '%' ? percentSign : `\u00a0${units[dimension]}`;
      return (number(value, ...(decimals[dimension] ?? [])) + unit).trimEnd();
    };
  }

  const quantity = withUnit(DECIMALS, price);
  const aligned = withUnit(ALIGNED_DECIMALS, alignedPrice);
  const rate = numbers({ maximumSignificantDigits: 3 });
  const fuel = (value: number): string => `${number(value, 1, 1)}\u00a0${volume}`;
  const measures: Record<MeasureName, (value: number) => string> = {
    logs: number,
    refills: number,
    vehicles: number,
    cost: money.format,
    dailyCost: money.format,
    savings: money.format,
    fuelBought: fuel,
    fuelUsed: fuel,
    distance: (value) => aligned(value, 'distance'),
    economy: (value) => quantity(value, 'economy'),
    costPerVolume: (value) => aligned(value, 'unitPrice'),
    costPerDistance: (value) => `${alignedPrice.format(value)}/${distanceUnit}`,
    volumePerDistance: (value) => `${rate.format(value)}\u00a0${volume}/${distanceUnit}`,
    costEfficiency: (value) => `${rate.format(value)}\u00a0${distanceUnit}/${symbol}`,
    efficiency: (value) => aligned(value, 'percent'),
    co2Kg: (value) => `${number(value, 0)}\u00a0kg\u00a0CO₂`,
  };

  return {
    number,
    unit: (dimension) => units[dimension],
    decimals: (dimension) => typedDecimals[dimension] ?? 3,
    quantity,
    aligned,
    measure: (name, value) => (value === null ? NO_VALUE : measures[name](value)),
    date: (value) => {
      if (value === null || value === undefined) return NO_VALUE;
      return (CALENDAR_DAY.test(String(value)) ? calendarDay : day).format(new Date(value));
    },
    dateTime: (value) => (value === null || value === undefined ? NO_VALUE : moment.format(new Date(value))),
  };
}
