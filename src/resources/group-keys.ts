import { FIELD_KEYS } from '@/domain/fuel/pivot';
import type { Field } from '@/schema/field-types';
import { CUSTOM_PREFIX } from './field-paths';

const GROUPED_KINDS: readonly Field['kind'][] = [
  'text',
  'integer',
  'quantity',
  'boolean',
  'choice',
  'date',
  'reference',
];

/** Whether logs can be grouped by a field that their list can name. A quantity in each vehicle's own unit would mix units. */
export function isGroupKey(key: string, field: Field): boolean {
  if ((FIELD_KEYS as readonly string[]).includes(key)) return true;
  const isOffered = key.startsWith(CUSTOM_PREFIX) || (key.startsWith('vehicleId.') && key !== 'vehicleId.id');
  return isOffered && GROUPED_KINDS.includes(field.kind) && !('unitFrom' in field);
}
