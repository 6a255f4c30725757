import * as z from 'zod';
import { CUSTOM_KINDS, CUSTOM_LIMITS } from '@/domain/custom-fields';
import { LANGUAGES } from '@/domain/preferences';
import { LIMITS } from '@/domain/limits';
import { fromThousandths, toThousandths } from '@/domain/units';
import type { ErrorCode } from '@locales/error-code';
import type { Field, FieldKind, FieldOf, Structures } from './field-types';
import { dateValidator, idValidator, imageValidator, instantValidator } from './field-validator';
import { hasColumn, type NamedField } from './fields';
import type { Resource } from './resource';
import { textValidator } from './text-validator';

/** What both sides know of a kind of field. Each adds its own part, in `field-kinds` under its `crud` folder. */
interface Kind<Declared extends Field = Field> {
  /** Accepts the values that a person may enter. Whether the field may be absent is checked with the whole row. */
  validator(field: Declared): z.ZodType;
  /** One plain value, which lists can sort and compare; several values; or a file, which reads as a URL path. */
  holds: 'one' | 'several' | 'upload';
  /** What it holds when it is left out or cleared, where that is not `null`. */
  empty?(field: Declared): unknown;
}

const MOST_NAMES = 100;
const listName = (): z.ZodString => z.string().regex(/^[a-z][\w.-]{0,119}$/i);

const STRUCTURES: { [Name in keyof Structures]: () => z.ZodType<Structures[Name]> } = {
  codes: () => z.array(z.string()),
  texts: () => z.array(textValidator()).max(CUSTOM_LIMITS.options),
  custom: () => z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]).nullable()),
  definitions: () =>
    z.array(
      z.object({
        resource: z.string(),
        key: z.string(),
        label: z.string(),
        kind: z.enum(CUSTOM_KINDS),
        options: z.array(z.string()),
        archivedOptions: z.array(z.string()),
        required: z.boolean(),
        archived: z.boolean(),
      }),
    ),
  parameters() {
    const value = z.union([z.string().max(LIMITS.nameLength), z.number(), z.boolean()]);
    // They have to fit in a URL.
    return z
      .record(listName(), z.union([value, z.array(value)]))
      .refine((all) => JSON.stringify(all).length <= 8000, 'invalid' satisfies ErrorCode);
  },
  columns: () =>
    z.array(z.strictObject({ name: listName(), width: z.int().min(1).max(2000).optional() })).max(MOST_NAMES),
  switches: () => z.record(z.string(), z.boolean()),
  preferences: () => z.strictObject({ language: z.enum(LANGUAGES).optional() }),
  explanations: () =>
    z.array(z.object({ code: z.string(), params: z.record(z.string(), z.union([z.string(), z.number()])) })),
};

export const KINDS: { [Name in FieldKind]: Kind<FieldOf<Name>> } = {
  text: { holds: 'one', validator: textValidator },
  integer: {
    holds: 'one',
    validator: ({ min = -LIMITS.quantity, max = LIMITS.quantity }) => z.int().min(min).max(max),
  },
  quantity: {
    holds: 'one',
    validator: ({ positive, min = 0, max, dimension }) =>
      (positive ? z.number().positive() : z.number().min(min))
        .max(max ?? (dimension === 'percent' || dimension === 'level' ? 100 : LIMITS.quantity))
        .refine(
          (value) => fromThousandths(toThousandths(value)) === value,
          'tooManyDecimals' satisfies ErrorCode,
        ),
  },
  boolean: { holds: 'one', validator: () => z.boolean() },
  choice: { holds: 'one', validator: ({ options }) => z.literal(options) },
  date: { holds: 'one', validator: dateValidator },
  instant: { holds: 'one', validator: instantValidator },
  reference: { holds: 'one', validator: idValidator },
  links: { holds: 'several', validator: () => z.array(idValidator()).max(LIMITS.pageSize), empty: () => [] },
  image: { holds: 'upload', validator: imageValidator },
  file: {
    holds: 'upload',
    validator: () =>
      z
        .custom((value) => value instanceof Blob, 'notAPdfOrImage' satisfies ErrorCode)
        .meta({ type: 'string', format: 'binary' }),
  },
  data: {
    holds: 'several',
    validator: ({ structure }) => STRUCTURES[structure](),
    empty: ({ structure }) =>
      ['switches', 'preferences', 'custom', 'parameters'].includes(structure) ? {} : [],
  },
};

export function kindOf(field: Field): Kind {
  return KINDS[field.kind] as Kind;
}

export function fieldValidator(field: Field): z.ZodType {
  return kindOf(field).validator(field);
}

export function isUpload(field: Field): boolean {
  return kindOf(field).holds === 'upload';
}

export function uploadFields(resource: Resource): NamedField[] {
  return Object.entries(resource.fields).filter(([, field]) => isUpload(field));
}

export function isSortable(field: Field): boolean {
  return hasColumn(field) && kindOf(field).holds === 'one';
}
