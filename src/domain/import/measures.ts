import { isTimeZone } from '@/domain/calendar';
import { convertDistance, convertVolume, type DistanceUnit, type Units } from '@/domain/units';
import type { FileVolumeUnit } from './contract';
import { CURRENCY_WORDS, currencyIn } from './currencies';
import { plainText, vocabulary } from './words';

/** What an amount of any product may be written in. */
export type AmountUnit = FileVolumeUnit | 'kWh' | 'kg' | 'm3';

export type Measure = 'distance' | 'volume' | 'money' | 'unitPrice';

/** What a header, or the text around a number, says that it is measured in. */
export interface NamedUnits {
  distanceUnit?: DistanceUnit;
  volumeUnit?: AmountUnit;
  /** A code or a sign. */
  currency?: string;
  /** Pence or cents. */
  inCents?: boolean;
  inHours?: boolean;
}

const LITRES_PER_IMPERIAL_GALLON = 4.54609;

/** Of natural gas at 15 °C. It varies by a tenth with the gas, so a file in cubic metres gets a notice. */
export const KG_PER_CUBIC_METRE = 0.72;

const DISTANCE_WORDS = vocabulary<DistanceUnit>([
  [
    'km',
    'km, kms, klm, kilometres, kilometers, kilometre, kilometer, kilómetro, kilómetros, quilômetros, chilometri, 公里, 千米, км',
  ],
  ['mi', 'mi, mile, miles, milla, millas, miglia, milhas, meilen, 英里'],
]);

export const VOLUME_WORDS = vocabulary<AmountUnit>([
  ['l', 'l, lt, lts, ltr, ltrs, lit, litre, litres, liter, liters, litro, litros, litri, 升, 公升, л'],
  [
    'gal',
    'gal, ga, gl, gls, gals, gln, glns, gll, gallon, gallons, galón, galones, gallone, galloni, galão, galões, gallonen, us gal, us gallons, 加仑',
  ],
  ['imperialGal', 'uk gal, uk gallon, uk gallons, imp gal, imp gallons, imperial gallon, imperial gallons'],
  ['kWh', 'kwh, kwhs, kilowatt hours, 度, 千瓦时'],
  ['kg', 'kg, kgs, kgm, kilo, kilos, kilogram, kilograms, kilogramos, chili, kilogramm, 公斤, 千克'],
  ['m3', 'm3, metros cúbicos, cubic metres, cubic meters, 立方米, 立方'],
]);

const CENT_WORDS = vocabulary([
  ['cents', 'pence, cent, cents, ct, cts, céntimos, centavos, centesimi, centimes'],
]);
const HOUR_WORDS = /^(h|hrs?|hours?|horas|ore|heures|std|小时)$/;

/** Each unit by its words, as a term of a header. */
export const UNIT_WORDS: ReadonlyMap<string, string> = new Map<string, string>([
  ...DISTANCE_WORDS,
  ...VOLUME_WORDS,
  ...CENT_WORDS,
  ...[...CURRENCY_WORDS.keys()].map((word) => [word, '¤'] as const),
]);

export function isLiquid(unit: AmountUnit | undefined): unit is FileVolumeUnit {
  return unit === 'l' || unit === 'gal' || unit === 'imperialGal';
}

function wordsOf(text: string): string[] {
  const spaced = text.replace(/(\p{Ll})(\p{Lu})(?!h\b)/gu, '$1 $2').replace(/\b[ld]['’](?=\p{L})/giu, '');
  return plainText(spaced).match(/\bm3\b|\p{L}+/gu) ?? [];
}

export function unitsNamedIn(text: string): NamedUnits {
  const words = wordsOf(text).flatMap((word) => (word === 'mpg' ? ['mi', 'gal'] : word));
  const volumeUnit = words.map((word) => VOLUME_WORDS.get(word)).find(Boolean);
  const isImperial = volumeUnit === 'gal' && words.some((word) => /^(uk|imp|imperial)$/.test(word));
  const inCents = words.some((word) => CENT_WORDS.has(word)) || /¢|(^|\()[pc]($|\)|\s*\/)/.test(text);
  return {
    distanceUnit: words.map((word) => DISTANCE_WORDS.get(word)).find(Boolean),
    volumeUnit: isImperial ? 'imperialGal' : volumeUnit,
    currency: currencyIn(text),
    ...(inCents && { inCents }),
    ...(words.some((word) => HOUR_WORDS.test(word)) && { inHours: true }),
  };
}

/** The key of a header without its brackets, units and currency: `Odómetro en km` gives `odometro`. */
export function bareKey(header: string): string {
  const text = header.normalize('NFKC').replace(/\([^)]*\)|\[[^\]]*\]/g, ' ');
  const currency = currencyIn(text)?.toLowerCase();
  const words = plainText(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const kept = words.filter((word) => !UNIT_WORDS.has(word) && word !== currency);
  const isLinking = (word: string): boolean => /^(in|en|per|por|al|x|us|uk|imp)$/.test(word);
  return (kept.length < words.length ? kept.filter((word) => !isLinking(word)) : kept).join('');
}

/** The zone that a header names, as in `Date (Europe/Rome)`. */
export function zoneNamedIn(header: string): string | undefined {
  return header.match(/\b(?:[a-z]+(?:\/[\w+-]+)+|UTC|GMT)(?![\w+-])/gi)?.find(isTimeZone);
}

/** How many of the business's units one of the file's is. Energy and mass have one unit everywhere. */
function sizeOf(unit: AmountUnit | undefined, { volumeUnit }: Units): number {
  if (!isLiquid(unit)) return unit === 'm3' ? KG_PER_CUBIC_METRE : 1;
  return unit === 'imperialGal'
    ? convertVolume(LITRES_PER_IMPERIAL_GALLON, 'l', volumeUnit)
    : convertVolume(1, unit, volumeUnit);
}

/** A value in the business's units, not rounded. One whose unit is not named is in them already. */
export function convertMeasure(
  value: number,
  measure: Measure | undefined,
  from: NamedUnits,
  to: Units,
): number {
  if (measure === 'distance')
    return from.inHours
      ? value
      : convertDistance(value, from.distanceUnit ?? to.distanceUnit, to.distanceUnit);
  if (measure === 'volume') return value * sizeOf(from.volumeUnit, to);
  const money = from.inCents ? value / 100 : value;
  return measure === 'unitPrice' ? money / sizeOf(from.volumeUnit, to) : money;
}
