import type { Translate } from '@/schema/wording';

/** A part of the `ownWords` messages. Each repeats the keys that read differently for one meter or product. */
type Section = 'hours' | 'electric' | 'cng' | undefined;

/** The sections for a vehicle, a log, or a form's values. */
export function ownWordsOf({ meter, fuelType }: { meter?: unknown; fuelType?: unknown }): Section[] {
  return [
    meter === 'hours' ? meter : undefined,
    fuelType === 'electric' || fuelType === 'cng' ? fuelType : undefined,
  ];
}

/** Looks in these sections before the usual words. */
export function inOwnWords(translate: Translate, sections: readonly Section[]): Translate {
  const prefixes = sections.flatMap((section) => (section ? [`ownWords.${section}.`] : []));
  return (keys, values) =>
    translate([...prefixes.flatMap((prefix) => keys.map((key) => prefix + key)), ...keys], values);
}
