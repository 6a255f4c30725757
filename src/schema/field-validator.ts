import * as z from 'zod';
import { LIMITS } from '@/domain/limits';
import { fromThousandths, toThousandths } from '@/domain/units';
import type { ErrorCode } from '@locales/messages';
import type { Field, FieldOf } from './field-types';
import { structureValidator } from './structures';
import { textValidator } from './text-validator';

const EARLIEST_DAY = '1900-01-01';
const LATEST_DAY = '2999-12-31';

function isInRange(date: string): boolean {
  return date >= EARLIEST_DAY && date.slice(0, 10) <= LATEST_DAY;
}

export function idValidator(): z.ZodType<string> {
  return z.guid().toLowerCase();
}

export function dateValidator(): z.ZodType<string> {
  return z.iso.date().refine(isInRange, 'invalidDate' satisfies ErrorCode);
}

export function imageValidator(): z.ZodType<Blob> {
  return z
    .instanceof(Blob, { error: 'notAnImage' satisfies ErrorCode })
    .meta({ type: 'string', format: 'binary' });
}

function quantityValidator(field: FieldOf<'quantity'>): z.ZodType<number> {
  const isShare = field.dimension === 'percent' || field.dimension === 'level';
  return (field.positive ? z.number().positive() : z.number().min(field.min ?? 0))
    .max(field.max ?? (isShare ? 100 : LIMITS.quantity))
    .refine(
      (value) => fromThousandths(toThousandths(value)) === value,
      'tooManyDecimals' satisfies ErrorCode,
    );
}

/** Accepts the values that a person may enter in a field. Whether it may be absent is the row's business. */
export function fieldValidator(field: Field): z.ZodType {
  switch (field.kind) {
    case 'text':
      return textValidator(field);
    case 'integer':
      return z
        .int()
        .min(field.min ?? -LIMITS.quantity)
        .max(field.max ?? LIMITS.quantity);
    case 'quantity':
      return quantityValidator(field);
    case 'boolean':
      return z.boolean();
    case 'choice':
      return z.literal(field.options);
    case 'date':
      return dateValidator();
    case 'instant':
      return z.iso.datetime({ offset: true }).refine(isInRange, 'invalidDate' satisfies ErrorCode);
    case 'reference':
      return idValidator();
    case 'links':
      return z.array(idValidator()).max(LIMITS.pageSize);
    case 'image':
      return imageValidator();
    case 'data':
      return structureValidator(field.structure);
  }
}
