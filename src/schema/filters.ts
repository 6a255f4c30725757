import * as z from 'zod';
import { RELATIVE_DAY } from '@/domain/calendar';
import { LIMITS } from '@/domain/limits';
import { fieldValidator, isSortable, isUpload } from './field-kinds';
import type { Field, FieldKind } from './field-types';
import { dateValidator, idValidator, instantValidator } from './field-validator';
import { textValidator } from './text-validator';

// What a list can ask of a field. The server checks a request by it, and the browser a page's URL.

const ENDINGS = ['ne', 'gte', 'lte', 'contains', 'null'] as const;

/** A filter's parameter ends in `_` and its operator, but for `eq`. */
export type Operator = (typeof ENDINGS)[number] | 'eq';

/** `year_gte` as the field's name and the operator. */
export function splitFilter(parameter: string): [key: string, operator: Operator] {
  const operator = ENDINGS.find((ending) => parameter.endsWith(`_${ending}`));
  return operator ? [parameter.slice(0, -operator.length - 1), operator] : [parameter, 'eq'];
}

export function filterParameter(key: string, operator: Operator): string {
  return operator === 'eq' ? key : `${key}_${operator}`;
}

const relativeDay = z.string().regex(RELATIVE_DAY);

/** A day in a filter: a date, or one relative to today. */
export function dayValidator(): z.ZodType<string> {
  return z.union([dateValidator(), relativeDay]);
}

/** These are looser than entry: asking for a value that no row could have is no error. */
const VALUES: Partial<Record<FieldKind, () => z.ZodType>> = {
  text: () => textValidator({ multiline: true }),
  integer: () => z.int(),
  quantity: () => z.number().min(-LIMITS.quantity).max(LIMITS.quantity),
  date: dayValidator,
  instant: () => z.union([instantValidator(), dateValidator(), relativeDay]),
  links: idValidator,
  data: () => z.string().regex(/^\w{1,60}$/),
};

const WITH_WORDS: FieldKind[] = ['text', 'choice', 'date', 'reference', 'links'];
const [WORDS, SWITCH] = [textValidator({ multiline: true }), z.boolean()];

export function holdsCodes(field: Field): boolean {
  return field.kind === 'data' && field.structure === 'codes';
}

/** Whether a list can be in its order. Codes sort by the first of them, and files by whether there is one. */
export function isOrderable(field: Field): boolean {
  return isSortable(field) || (field.source !== 'virtual' && (holdsCodes(field) || isUpload(field)));
}

const known = new WeakMap<Field, Map<Operator, z.ZodType>>();

/** The operators that a stored field takes, each with the validator of one value. `eq` and `ne` take several. */
export function operatorsOf(field: Field): ReadonlyMap<Operator, z.ZodType> {
  const found = known.get(field);
  if (found) return found;
  const operators = new Map<Operator, z.ZodType>();
  if (isSortable(field) || field.kind === 'links' || holdsCodes(field)) {
    const value = VALUES[field.kind]?.() ?? fieldValidator(field);
    operators.set('eq', value).set('ne', value);
    if (isSortable(field)) operators.set('gte', value).set('lte', value);
  }
  // A row's own id is a reference with no target, and so with no label to look in.
  const isOwnId = field.kind === 'reference' && !field.target;
  // Other structures can hold more than a reader is shown.
  const isWords = field.kind === 'data' && (field.structure === 'codes' || field.structure === 'texts');
  if ((WITH_WORDS.includes(field.kind) && !isOwnId) || isWords) operators.set('contains', WORDS);
  known.set(field, operators.set('null', SWITCH));
  return operators;
}

export function takesSeveral(operator: Operator): boolean {
  return operator === 'eq' || operator === 'ne';
}
