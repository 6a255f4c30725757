import * as z from 'zod';
import { LANGUAGES } from '@/domain/preferences';
import type { Structures } from './field-types';

export function structureValidator(structure: keyof Structures): z.ZodType {
  const validators: { [Name in keyof Structures]: z.ZodType<Structures[Name]> } = {
    codes: z.array(z.string()),
    switches: z.record(z.string(), z.boolean()),
    preferences: z.strictObject({ language: z.enum(LANGUAGES).optional() }),
    explanations: z.array(
      z.object({ code: z.string(), params: z.record(z.string(), z.union([z.string(), z.number()])) }),
    ),
  };
  return validators[structure];
}
