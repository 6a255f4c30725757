import type { Business } from '@/resources/businesses';
import type { Dimension } from '@/schema/field-types';

type Maybe<Value> = Value | null | undefined;
type Settings = Pick<Business, 'distanceUnit' | 'volumeUnit' | 'currency' | 'timeZone'>;

/** What stands for a value that is not known. */
export const NO_VALUE = '–';

export interface Format {
  /** With at most `decimals` decimals: 3, all that can be entered, by default. */
  number: (value: Maybe<number>, decimals?: number) => string;
  /** With its unit: `1,250 km`, `$30.50`. */
  quantity: (value: Maybe<number>, dimension: Dimension) => string;
  unit: (dimension: Dimension) => string;
  /** A calendar day (`YYYY-MM-DD`) as it is, or an instant's day in the business's zone. */
  date: (value: Maybe<string | number>) => string;
  dateTime: (value: Maybe<string | number>) => string;
}

const DECIMALS = { distance: 1, volume: 3, economy: 1, percent: 2, level: 0, plain: 3 } as const;
const VOLUME_SYMBOLS = { gal: 'gal', l: 'L' } as const;
const CALENDAR_DAY = /^\d{4}-\d{2}-\d{2}$/;

export function createFormat(language: string, settings: Settings): Format {
  const { distanceUnit, currency, timeZone } = settings;
  const inCurrency = { style: 'currency', currency, currencyDisplay: 'narrowSymbol' } as const;
  const money = new Intl.NumberFormat(language, inCurrency);
  const price = new Intl.NumberFormat(language, { ...inCurrency, maximumFractionDigits: 3 });
  const calendarDay = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeZone: 'UTC' });
  const day = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeZone });
  const moment = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short', timeZone });
  const plain: Intl.NumberFormat[] = [];

  const symbol = money.formatToParts(0).find(({ type }) => type === 'currency')?.value ?? currency;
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
  };

  function number(value: Maybe<number>, decimals = 3): string {
    if (value === null || value === undefined) return NO_VALUE;
    plain[decimals] ??= new Intl.NumberFormat(language, {
      maximumFractionDigits: decimals,
      signDisplay: 'negative',
    });
    return plain[decimals].format(value);
  }

  return {
    number,
    unit: (dimension) => units[dimension],
    quantity: (value, dimension) => {
      if (value === null || value === undefined) return NO_VALUE;
      if (dimension === 'money') return money.format(value);
      if (dimension === 'unitPrice') return `${price.format(value)}/${volume}`;
      return `${number(value, DECIMALS[dimension])}\u00a0${units[dimension]}`.trimEnd();
    },
    date: (value) => {
      if (value === null || value === undefined) return NO_VALUE;
      return (CALENDAR_DAY.test(String(value)) ? calendarDay : day).format(new Date(value));
    },
    dateTime: (value) => (value === null || value === undefined ? NO_VALUE : moment.format(new Date(value))),
  };
}
