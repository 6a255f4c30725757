import type { Format } from '@/client/format';
import type { FuelLog } from '@/resources/fuel-logs';
import type { Dimension } from '@/schema/field-types';
import type { Translate } from '@/schema/wording';

export type FlagDetail = FuelLog['flagDetails'][number];

const DIMENSIONS: Partial<Record<string, Dimension>> = {
  amount: 'volume',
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
};

function keyOf({ code, params }: FlagDetail): string {
  if (code === 'duplicate')
    return `duplicate.${params.otherDate || params.match === 'amount' ? params.match : 'unseen'}`;
  return code === 'gaugeMismatch' && Number(params.fills) > 1 ? 'steadyPadding' : code;
}

/** A flag in words, with its numbers in the business's units. */
export function flagSentence(flag: FlagDetail, translate: Translate, format: Format): string {
  function write(name: string, value: string | number): string {
    const dimension = DIMENSIONS[name];
    if (dimension) return format.quantity(Number(value), dimension);
    if (name === 'otherDate') return format.date(value);
    return name === 'fuelType' || name === 'vehicleFuelType'
      ? translate([`options.fuelType.${value}`])
      : String(value);
  }
  const values = Object.entries(flag.params).map(([name, value]) => [name, write(name, value)] as const);
  return translate([`review.flags.${keyOf(flag)}`], Object.fromEntries(values));
}
