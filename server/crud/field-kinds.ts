import * as z from 'zod';
import type { Target } from '@/domain/import/layout';
import type { Measure } from '@/domain/import/measures';
import type { wallClock } from '@/domain/import/wall-clock';
import { YES_OR_NO, type Vocabulary } from '@/domain/import/words';
import { fromThousandths, toThousandths } from '@/domain/units';
import type { Dimension, Field, FieldKind, FieldOf } from '@/schema/field-types';
import { LIST_SEPARATOR, type SheetCell } from '@/schema/sheet-columns';
import { tableName } from '@server/platform/database/tables';
import { photoIdOf, photoUrl } from '@server/platform/photos/photos';
import type { ColumnFormat } from '@server/platform/sheets/sheet';

/** What writing one field's cells needs, in the reader's language and the business's zone. */
export interface CellContext {
  /** The word for an option, for yes or no, or for a text that has a code. */
  word(value: string | number | boolean): string;
  clock: ReturnType<typeof wallClock>;
}

/** What the server knows of a kind of field. Where a part is left out, the value is used as it is, or as text. */
interface ServerKind<Declared extends Field = Field, Value = unknown, Stored = unknown> {
  /** Its column, as a migration spells it. */
  column(field: Declared): string;
  /** From the API's spelling of a value to the database's. */
  encode?(value: Value): Stored;
  decode?(stored: Stored): Value;
  /** What it reads as, where stored values can be outside the limits of entry. */
  answer?(): z.ZodType;
  /** How a sheet holds it. */
  format?(field: Declared): ColumnFormat;
  cell?(value: Value, context: CellContext, labels: Record<string, string>): SheetCell;
  /** How an import reads it. */
  reading?(
    field: Declared,
    wordsOf: (options: readonly (string | number)[]) => Vocabulary,
  ): Pick<Target, 'kind' | 'measure' | 'words' | 'settle'>;
}

const DECIMALS: Partial<Record<Dimension, number>> = {
  distance: 1,
  volume: 3,
  money: 2,
  unitPrice: 3,
  economy: 2,
};
const MEASURES: readonly Measure[] = ['distance', 'volume', 'money', 'unitPrice'];

const upload = {
  column: () => 'text',
  encode: photoIdOf,
  decode: photoUrl,
  answer: () => z.string().describe('A URL path that needs the session.'),
};

const KINDS: { [Name in FieldKind]: ServerKind<FieldOf<Name>> } = {
  text: {
    column: () => 'text',
    answer: () => z.string(),
    cell: (text: string, context) => context.word(text),
  },
  integer: {
    column: () => 'integer',
    format: () => ({ type: 'number', decimals: 0 }),
    reading: () => ({ kind: 'number' }),
  },
  quantity: {
    column: () => 'quantity',
    encode: toThousandths,
    decode: fromThousandths,
    answer: () => z.number(),
    format: ({ dimension }) => ({ type: 'number', decimals: DECIMALS[dimension], grouped: true }),
    reading: ({ dimension }) => ({ kind: 'number', measure: MEASURES.find((known) => known === dimension) }),
  },
  boolean: {
    column: () => 'boolean',
    encode: (value) => (value ? 1 : 0),
    decode: (stored) => stored === 1,
    cell: (value: boolean, context) => context.word(value),
    reading: () => ({ kind: 'word', words: YES_OR_NO }),
  },
  choice: {
    column: ({ options }) => (typeof options[0] === 'number' ? 'integer' : 'text'),
    cell: (option: string | number, context) => context.word(option),
    reading: ({ options }, wordsOf) => ({ kind: 'word', words: wordsOf(options) }),
  },
  date: {
    column: () => 'date',
    format: () => ({ type: 'date' }),
    cell: (date: string) => ({ date: new Date(`${date}T00:00:00Z`), hasTime: false }),
    reading: () => ({ kind: 'date' }),
  },
  instant: {
    column: () => 'instant',
    encode: (text: string) => Date.parse(text),
    decode: (instant: number) => new Date(instant).toISOString(),
    format: () => ({ type: 'dateTime' }),
    cell(text: string, { clock }) {
      const instant = Math.floor(Date.parse(text) / 1000) * 1000;
      const reading = clock.readingAt(instant);
      // In the hour that the clocks repeat, a reading alone would come back as the earlier one.
      return clock.instantOf(reading) === instant ? { date: new Date(reading), hasTime: true } : text;
    },
    reading: () => ({ kind: 'instant' }),
  },
  reference: {
    column: ({ target }) => `->${tableName(target)}`,
    cell: (id: string, _context, labels) => labels[id] ?? null,
  },
  links: {
    column: () => 'links',
    cell: (ids: string[], _context, labels) =>
      ids.flatMap((id) => labels[id] ?? []).join(LIST_SEPARATOR) || null,
  },
  image: upload,
  file: upload,
  data: {
    column: () => 'json',
    encode: (value) => JSON.stringify(value),
    decode: (text: string): unknown => JSON.parse(text),
    cell: (codes: string[], context) => codes.map((code) => context.word(code)).join(LIST_SEPARATOR) || null,
    // Texts go one to a line, since one may hold any other separator.
    reading: ({ structure }) => ({
      kind: 'text',
      ...(structure === 'texts' && {
        settle: (text) => text.split('\n').flatMap((line) => line.trim() || []),
      }),
    }),
  },
};

export function serverKindOf(field: Field): ServerKind {
  return KINDS[field.kind] as ServerKind;
}
