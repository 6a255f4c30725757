import { NUMBER_STYLE } from '@/domain/decimal';
import type { MeasureName } from '@/domain/fuel/shown-measures';
import { convertDistance, type DistanceUnit } from '@/domain/units';
import { dimensionFor } from './dimensions';
import type { Dimension } from './field-types';
import { shownUnits, type ShownSettings } from './shown-units';

type Maybe<Value> = Value | null | undefined;
type Settings = ShownSettings & { currency: string; timeZone: string };

/** What stands for a value that is not known. */
export const NO_VALUE = '–';

/** What decides the units of a vehicle, a log, or a form's values. Any of them fits as it is. */
export interface Asset {
  meter?: unknown;
  meterUnit?: unknown;
  fuelType?: unknown;
  unit?: unknown;
}

/** Every figure is given as the API gives it, in the business's units. */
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
  /** The number that `quantity` writes, for a chart or a difference. An economy is in the unit that the business chose. */
  shown: (value: number, dimension: Dimension) => number;
  /** Whether that number falls as the stored one rises, as l/100 km does. */
  isInverse: (dimension: Dimension) => boolean;
  /** The most decimals that people give such a quantity. */
  decimals: (dimension: Dimension) => number;
  /** A calendar day (`YYYY-MM-DD`) as it is, or an instant's day in the business's zone. */
  date: (value: Maybe<string | number>) => string;
  dateTime: (value: Maybe<string | number>) => string;
  /** A month (`YYYY-MM`) by its name. */
  month: (value: string) => string;
  /** The same in an asset's own units: a `distance` is in hours on an hour meter, and a `volume` in kWh for electricity. */
  of: (asset: Maybe<Asset>) => Format;
  /** What the asset's panel counts in: `km`, `mi` or `h`. */
  panelUnit: string;
  toPanel: (value: number) => number;
  fromPanel: (value: number) => number;
  /** A reading, or the difference of two, as the panel shows it. */
  reading: (value: Maybe<number>) => string;
}

/** The most and the fewest decimals. */
type Decimals = Partial<Record<Dimension, [number, number?]>>;

const DECIMALS: Decimals = {
  distance: [1],
  hours: [1],
  economy: [1, 1],
  energyEconomy: [1, 1],
  massEconomy: [1, 1],
  volumePerHour: [2, 1],
  energyPerHour: [2, 1],
  massPerHour: [2, 1],
  percent: [2],
  level: [0],
};
const ALIGNED_DECIMALS: Decimals = {
  ...DECIMALS,
  distance: [0],
  volume: [2, 2],
  energy: [2, 2],
  mass: [2, 2],
  volumePerHour: [2, 2],
  percent: [1, 1],
};
const PRICED: Partial<Record<Dimension, Dimension>> = {
  unitPrice: 'volume',
  energyPrice: 'energy',
  massPrice: 'mass',
};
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
  const units = shownUnits(settings, { litre: 'L', money: symbol });
  const typedDecimals: Partial<Record<Dimension, number>> = {
    distance: 1,
    hours: 1,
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
      const [{ unit, convert }, priced] = [units[dimension], PRICED[dimension]];
      if (priced) return `${unitPrice.format(value)}/${units[priced].unit}`;
      const suffix = unit === '%' ? percentSign : `\u00a0${unit}`;
      return (number(convert(value), ...(decimals[dimension] ?? [])) + suffix).trimEnd();
    };
  }

  const quantity = withUnit(DECIMALS, price);
  const aligned = withUnit(ALIGNED_DECIMALS, alignedPrice);
  const rate = numbers({ maximumSignificantDigits: 3 });
  const volume = units.volume.unit;
  const amountIn = (dimension: Dimension) => (value: number) =>
    `${number(value, 1, 1)}\u00a0${units[dimension].unit}`;
  const alignedAs = (dimension: Dimension) => (value: number) => aligned(value, dimension);
  const measures: Record<MeasureName, (value: number) => string> = {
    logs: number,
    refills: number,
    vehicles: number,
    cost: money.format,
    dailyCost: money.format,
    savings: money.format,
    lossCost: money.format,
    fuelBought: amountIn('volume'),
    fuelUsed: amountIn('volume'),
    fuelLost: amountIn('volume'),
    additiveBought: amountIn('volume'),
    energyBought: amountIn('energy'),
    massBought: amountIn('mass'),
    distance: alignedAs('distance'),
    hours: alignedAs('hours'),
    economy: alignedAs('economy'),
    energyEconomy: alignedAs('energyEconomy'),
    massEconomy: alignedAs('massEconomy'),
    volumePerHour: alignedAs('volumePerHour'),
    costPerVolume: alignedAs('unitPrice'),
    costPerDistance: (value) => `${alignedPrice.format(value)}/${distanceUnit}`,
    costPerHour: (value) => `${money.format(value)}/h`,
    volumePerDistance: (value) => `${rate.format(value)}\u00a0${volume}/${distanceUnit}`,
    costEfficiency: (value) => `${rate.format(value)}\u00a0${distanceUnit}/${symbol}`,
    efficiency: alignedAs('percent'),
    co2Kg: (value) => `${number(value, 0)}\u00a0kg\u00a0CO₂`,
  };
  const byAsset = new Map<string, Format>();

  function formatFor(meter: unknown, meterUnit: unknown, fuel: unknown): Format {
    const own = (dimension: Dimension): Dimension => dimensionFor(dimensionFor(dimension, meter), fuel);
    const countsHours = meter === 'hours';
    const panel = (countsHours ? distanceUnit : meterUnit || distanceUnit) as DistanceUnit;
    const panelUnit = countsHours ? units.hours.unit : panel;
    // Storage keeps thousandths, so a reading comes back as it was typed once it is rounded to hundredths.
    const toPanel = (value: number): number =>
      panel === distanceUnit ? value : Number(convertDistance(value, distanceUnit, panel).toFixed(2));
    return {
      number,
      unit: (dimension) => units[own(dimension)].unit,
      shown: (value, dimension) => units[own(dimension)].convert(value),
      isInverse: (dimension) => units[own(dimension)].isInverse,
      decimals: (dimension) => typedDecimals[own(dimension)] ?? 3,
      quantity: (value, dimension) => quantity(value, own(dimension)),
      aligned: (value, dimension) => aligned(value, own(dimension)),
      measure: (name, value) => (value === null ? NO_VALUE : measures[name](value)),
      date: (value) => {
        if (value === null || value === undefined) return NO_VALUE;
        return (CALENDAR_DAY.test(String(value)) ? calendarDay : day).format(new Date(value));
      },
      month: (value) =>
        new Date(value).toLocaleDateString(language, { month: 'long', year: 'numeric', timeZone: 'UTC' }),
      dateTime: (value) =>
        value === null || value === undefined ? NO_VALUE : moment.format(new Date(value)),
      of,
      panelUnit,
      toPanel,
      fromPanel: (value) =>
        panel === distanceUnit ? value : Number(convertDistance(value, panel, distanceUnit).toFixed(3)),
      reading: (value) =>
        value === null || value === undefined ? NO_VALUE : `${number(toPanel(value), 1)}\u00a0${panelUnit}`,
    };
  }

  function of(asset: Maybe<Asset>): Format {
    const basis = [asset?.meter, asset?.meterUnit, asset?.fuelType ?? asset?.unit] as const;
    const format = byAsset.get(basis.join()) ?? formatFor(...basis);
    byAsset.set(basis.join(), format);
    return format;
  }

  return of(undefined);
}
