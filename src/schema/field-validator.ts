import * as z from 'zod';
import type { ErrorCode } from '@locales/error-code';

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

export function instantValidator(): z.ZodType<string> {
  return z.iso.datetime({ offset: true }).refine(isInRange, 'invalidDate' satisfies ErrorCode);
}

export function imageValidator(): z.ZodType<Blob> {
  return z
    .instanceof(Blob, { error: 'notAnImage' satisfies ErrorCode })
    .meta({ type: 'string', format: 'binary' });
}
