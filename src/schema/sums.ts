import { takesCustomFields } from './custom-fields';
import type { Dimension, Field, FieldOf } from './field-types';
import { hasColumn } from './fields';
import type { Resource } from './resource';

/** One line of a column's total. A column has a line for each unit, since different ones are never added. */
export interface Sum {
  value: number;
  dimension: Dimension;
  /** It is AdBlue, which is measured as fuel is and is no fuel. */
  additive?: true;
}

/** By field. One in which no row has a value has no line. */
export type Sums = Record<string, Sum[]>;

/** Money adds up, and so do a business's own numbers. Any other quantity may be a reading or a rate, and must say so. */
export function isSummed(field: Field): field is FieldOf<'quantity'> {
  if (field.kind !== 'quantity' || !hasColumn(field)) return false;
  return field.summed ?? (field.dimension === 'money' || field.custom !== undefined);
}

export function hasSums(resource: Resource): boolean {
  return takesCustomFields(resource) || Object.values(resource.fields).some(isSummed);
}
