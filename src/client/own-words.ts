import type { Translate } from '@/schema/wording';

/** A part of the `ownWords` messages. Each repeats the keys that read differently for one meter or product. */
type Section = 'hours' | 'electric' | 'cng' | undefined;

const BY_PRODUCT = new Map<unknown, Section>([
  ['electric', 'electric'],
  ['kWh', 'electric'],
  ['cng', 'cng'],
  ['kg', 'cng'],
]);

/** The sections for a vehicle, a log, or a form's values. */
export function ownWordsOf(row: Partial<Record<'meter' | 'fuelType' | 'unit', unknown>>): Section[] {
  // A consumption names no product, but has a unit.
  return [row.meter === 'hours' ? 'hours' : undefined, BY_PRODUCT.get(row.fuelType ?? row.unit)];
}

/** Looks in these sections before the usual words. */
export function inOwnWords(translate: Translate, sections: readonly Section[]): Translate {
  const prefixes = sections.flatMap((section) => (section ? [`ownWords.${section}.`] : []));
  return (keys, values) =>
    translate([...prefixes.flatMap((prefix) => keys.map((key) => prefix + key)), ...keys], values);
}
