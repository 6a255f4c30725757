import * as z from 'zod';
import { isTimeZone } from '@/domain/calendar';
import { isEmail, isPersonName, isStrongPassword, isUsername } from '@/domain/credentials';
import { isCustomKey } from '@/domain/custom-fields';
import { LIMITS } from '@/domain/limits';
import { matchKey } from '@/domain/match-key';
import { cardDigits } from '@/domain/matching/card-number';
import type { ErrorCode } from '@locales/error-code';
import type { TextOptions } from './field-types';

const FORMATS: Record<NonNullable<TextOptions['format']>, [test: (text: string) => boolean, ErrorCode]> = {
  email: [isEmail, 'invalidEmail'],
  username: [isUsername, 'invalidUsername'],
  personName: [isPersonName, 'invalidName'],
  phone: [(text) => /\d/.test(text), 'invalid'],
  plate: [(text) => matchKey(text) !== '', 'invalid'],
  currency: [(text) => /^[A-Z]{3}$/.test(text), 'invalidCurrency'],
  timeZone: [isTimeZone, 'invalidTimeZone'],
  key: [isCustomKey, 'invalidKey'],
  cardNumber: [(text) => text !== '', 'cardNeedsDigits'],
  time: [(text) => /^([01]\d|2[0-3]):[0-5]\d$/.test(text), 'invalidTime'],
  month: [(text) => /^(19|2\d)\d\d-(0[1-9]|1[0-2])$/.test(text), 'invalidMonth'],
  password: [isStrongPassword, 'weakPassword'],
};

// Characters that databases and spreadsheets do not store reliably: control characters other than tab and line ends,
// and unpaired surrogates.
const UNSTORABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}]/u;

export function textValidator(options: TextOptions = {}): z.ZodString {
  const base = options.format === 'password' ? z.string() : z.string().trim();
  const text = base
    .min(1)
    // The checks below would otherwise run on a text of any length, and normalising one can take minutes.
    .max(options.max ?? (options.multiline ? LIMITS.noteLength : LIMITS.nameLength), { abort: true })
    .refine((value) => !UNSTORABLE.test(value), 'invalidText' satisfies ErrorCode)
    .refine(
      (value) => options.multiline === true || !/[\n\r]/.test(value),
      'invalidText' satisfies ErrorCode,
    );
  const sized = options.min ? text.min(options.min) : text;
  // The rest of a card's number goes no further than this.
  const kept = options.format === 'cardNumber' ? sized.overwrite(cardDigits) : sized;
  // A spreadsheet turns a month into its first day.
  const plain =
    options.format === 'month' ? kept.overwrite((month) => month.replace(/(?<=^\d{4}-\d\d)-01$/, '')) : kept;
  return options.format ? plain.refine(...FORMATS[options.format]) : plain;
}
