import { isTimeZone } from '@/domain/calendar';
import {
  convertDistance,
  convertVolume,
  type DistanceUnit,
  type Units,
  type VolumeUnit,
} from '@/domain/units';
import { plainText, vocabulary, wordKey } from './words';

/** No business keeps its figures in imperial gallons, but a file may. */
export type FileVolumeUnit = VolumeUnit | 'imperialGal';

export type Measure = 'distance' | 'volume' | 'money' | 'unitPrice';

/** What a header, or the text around a number, says that it is measured in. */
export interface NamedUnits {
  distanceUnit?: DistanceUnit;
  volumeUnit?: FileVolumeUnit;
  /** A code or a sign. */
  currency?: string;
}

const LITRES_PER_IMPERIAL_GALLON = 4.54609;

const DISTANCE_WORDS = vocabulary<DistanceUnit>([
  ['km', 'km, kms, kilometres, kilometers, kilometre, kilometer, kilómetros, chilometri, 公里, 千米'],
  ['mi', 'mi, mile, miles, millas, miglia, 英里'],
]);

export const VOLUME_WORDS = vocabulary<FileVolumeUnit>([
  ['l', 'l, lt, lts, ltr, ltrs, litre, litres, liter, liters, litro, litros, litri, 升, 公升'],
  [
    'gal',
    'gal, ga, gl, gls, gals, gln, gallon, gallons, galón, galones, gallone, galloni, us gal, us gallons, 加仑',
  ],
  ['imperialGal', 'uk gal, uk gallons, imp gal, imperial gallons'],
]);

const CURRENCY_CODES = new Set(Intl.supportedValuesOf('currency'));
const CURRENCY_SIGN = /(?:\b[A-Z]{1,2})?\p{Sc}|元|\bS\/|\b(?:zł|Kč|kr|Ft)(?!\p{L})/u;
const CURRENCY_WORDS = vocabulary([
  ['EUR', 'eur, euro, euros'],
  ['USD', 'usd'],
  ['CNY', 'rmb, cny'],
  ['$', 'dollars, dólares, pesos'],
]);

function currencyIn(text: string): string | undefined {
  const words = text.match(/\p{L}+/gu) ?? [];
  const code = words.find((word) => CURRENCY_CODES.has(word));
  const named = words.map((word) => CURRENCY_WORDS.get(wordKey(word))).find(Boolean);
  return code ?? named ?? CURRENCY_SIGN.exec(text.normalize('NFKC'))?.[0];
}

function wordsOf(text: string): string[] {
  return plainText(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).match(/\p{L}+/gu) ?? [];
}

export function unitsNamedIn(text: string): NamedUnits {
  const words = wordsOf(text).flatMap((word) => (word === 'mpg' ? ['mi', 'gal'] : word));
  const volumeUnit = words.map((word) => VOLUME_WORDS.get(word)).find(Boolean);
  const isImperial = volumeUnit === 'gal' && words.some((word) => /^(uk|imp|imperial)$/.test(word));
  return {
    distanceUnit: words.map((word) => DISTANCE_WORDS.get(word)).find(Boolean),
    volumeUnit: isImperial ? 'imperialGal' : volumeUnit,
    currency: currencyIn(text),
  };
}

/** The key of a header without its brackets, units and currency: `Odómetro en km` gives `odometro`. */
export function bareKey(header: string): string {
  const text = header.normalize('NFKC').replace(/\([^)]*\)|\[[^\]]*\]/g, ' ');
  const isUnit = (word: string): boolean =>
    DISTANCE_WORDS.has(word) || VOLUME_WORDS.has(word) || CURRENCY_WORDS.has(word) || word === currency;
  const currency = currencyIn(text)?.toLowerCase();
  const words = plainText(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const kept = words.filter((word) => !isUnit(word));
  const isLinking = (word: string): boolean => /^(in|en|per|por|al|x|us|uk)$/.test(word);
  return (kept.length < words.length ? kept.filter((word) => !isLinking(word)) : kept).join('');
}

/** The zone that a header names, as in `Date (Europe/Rome)`. */
export function zoneNamedIn(header: string): string | undefined {
  return header.match(/\b(?:[a-z]+(?:\/[\w+-]+)+|UTC|GMT)(?![\w+-])/gi)?.find(isTimeZone);
}

/** Whether a code or a sign can stand for a currency. `$` can for many. */
export function canMeanCurrency(named: string, currency: string): boolean {
  if (named === currency || (named === '元' && currency === 'CNY')) return true;
  if (named === 'US$' || named === 'S/') return currency === (named === 'S/' ? 'PEN' : 'USD');
  return (['symbol', 'narrowSymbol'] as const).some((currencyDisplay) =>
    new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay })
      .formatToParts(1)
      .some(({ type, value }) => type === 'currency' && value === named),
  );
}

/** A value in the business's units, not rounded. One whose unit is not named is in them already. */
export function convertMeasure(
  value: number,
  measure: Measure | undefined,
  from: NamedUnits,
  to: Units,
): number {
  if (measure === 'distance')
    return convertDistance(value, from.distanceUnit ?? to.distanceUnit, to.distanceUnit);
  if (measure !== 'volume' && measure !== 'unitPrice') return value;
  const size =
    from.volumeUnit === 'imperialGal'
      ? convertVolume(LITRES_PER_IMPERIAL_GALLON, 'l', to.volumeUnit)
      : convertVolume(1, from.volumeUnit ?? to.volumeUnit, to.volumeUnit);
  return measure === 'volume' ? value * size : value / size;
}
