import type { Format } from '@/schema/format';
import type { FuelLog } from '@/resources/fuel-logs';
import type { Dimension } from '@/schema/field-types';
import { explanationText, type Translate } from '@/schema/wording';

export type FlagDetail = FuelLog['flagDetails'][number];

const DIMENSIONS: Partial<Record<string, Dimension>> = {
  amount: 'volume',
  billedAmount: 'volume',
  photoAmount: 'volume',
  capacity: 'volume',
  rise: 'volume',
  missing: 'volume',
  fuel: 'volume',
  expected: 'volume',
  previousLevel: 'level',
  level: 'level',
  distance: 'distance',
  limit: 'distance',
  mileage: 'distance',
  trusted: 'distance',
  price: 'unitPrice',
  usual: 'unitPrice',
  total: 'money',
  expectedTotal: 'money',
  billedTotal: 'money',
  photoTotal: 'money',
};

/** The parameters that are codes, and where their words are. */
const OPTIONS: Partial<Record<string, string>> = {
  fuelType: 'options.fuelType',
  vehicleFuelType: 'options.fuelType',
  secondFuelType: 'options.fuelType',
  day: 'resources.businesses.options.workingDays',
};

/** `photoMismatch` has a sentence for each of these that it names. */
const PHOTO_FIGURES = ['mileage', 'amount', 'total'];

function keyOf({ code, params }: FlagDetail): string {
  switch (code) {
    case 'duplicate':
      return `duplicate.${params.otherDate || params.match === 'amount' ? params.match : 'unseen'}`;
    case 'gaugeMismatch':
      return Number(params.fills) > 1 ? 'steadyPadding' : code;
    case 'wrongFuel':
      return params.secondFuelType ? 'wrongOfTwo' : code;
    case 'outsideHours':
      return `${code}.${params.time ? 'time' : 'day'}`;
    case 'billedDiffers':
      if (params.billedAmount === undefined) return `${code}.total`;
      return `${code}.${params.billedTotal === undefined ? 'amount' : 'both'}`;
    default:
      return code;
  }
}

/** A flag in words, with its numbers in the units of the format, which should be its log's. */
export function flagSentence(flag: FlagDetail, translate: Translate, format: Format): string {
  function write(name: string, value: string | number): string {
    // A reading that is set beside its photo is in the panel's unit, as the photo is.
    const { panelUnit } = flag.params;
    if (panelUnit && (name === 'mileage' || name === 'photoMileage'))
      return (panelUnit === 'h' ? format : format.of({ meterUnit: panelUnit })).reading(Number(value));
    const dimension = DIMENSIONS[name];
    if (dimension) return format.quantity(Number(value), dimension);
    if (name === 'otherDate') return format.date(value);
    return OPTIONS[name] ? translate([`${OPTIONS[name]}.${value}`]) : String(value);
  }
  const values = Object.entries(flag.params).map(([name, value]) => [name, write(name, value)] as const);
  const keys =
    flag.code === 'photoMismatch'
      ? PHOTO_FIGURES.filter((name) => name in flag.params).map((name) => `reading.flag.${name}`)
      : [`review.flags.${keyOf(flag)}`];
  return keys.map((key) => translate([key], Object.fromEntries(values))).join(' ');
}

/** The same for a flag of a log, whose override may be the server's own and then has a code for its reason. */
export function flagText(log: FuelLog, flag: FlagDetail, translate: Translate, format: Format): string {
  return flag.code === 'override' && log.systemReason
    ? explanationText(translate, log.systemReason)
    : flagSentence(flag, translate, format);
}
