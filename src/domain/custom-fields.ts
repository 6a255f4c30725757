export const CUSTOM_KINDS = ['text', 'number', 'date', 'boolean', 'choice'] as const;

export const CUSTOM_LIMITS = { fields: 30, options: 200, keyLength: 40, labelLength: 60 } as const;

/** A field that a business has added to one of its resources. */
export interface CustomDefinition {
  resource: string;
  key: string;
  label: string;
  kind: (typeof CUSTOM_KINDS)[number];
  options: string[];
  /** Options that are no longer offered, but which rows may still hold. */
  archivedOptions: string[];
  required: boolean;
  archived: boolean;
}

/** A row's values, by key. A field without a value has no key. In a write, `null` clears one. */
export type CustomValues = Record<string, string | number | boolean | null>;

/**
 * A key is part of a parameter's name, of a path into JSON and of a plain object. So it cannot end as a filter's
 * operator does, or be a name that every object has.
 */
export function isCustomKey(key: string): boolean {
  return (
    /^[a-zA-Z][\w-]*$/.test(key) &&
    !/_(ne|gte|lte|contains|null)$/.test(key) &&
    !(key in Object.prototype) &&
    key !== 'prototype'
  );
}

/** A key for a label, in camel case, that is none of those taken: "Cost centre" gives `costCentre`. */
export function keyFor(label: string, taken: readonly string[]): string {
  const plain = label.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const camel = plain.replace(/[^a-z\d]+(.?)/g, (_gap, next: string) => next.toUpperCase());
  const letters = camel.replace(/^\d+/, '').slice(0, CUSTOM_LIMITS.keyLength - 4);
  const stem = letters.replace(/^./, (first) => first.toLowerCase()) || 'field';
  const isFree = (key: string): boolean =>
    isCustomKey(key) && !taken.some((other) => other.toLowerCase() === key.toLowerCase());
  for (let count = 1; ; count++) {
    const key = count === 1 ? stem : `${stem}${count}`;
    if (isFree(key)) return key;
  }
}
