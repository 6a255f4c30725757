import type { TextCodes } from '@/domain/coded-text';
import type { CustomDefinition, CustomValues } from '@/domain/custom-fields';
import type { Language } from '@/domain/preferences';
import type { Problem } from '@/domain/problem';
import type { RoleName } from '@/domain/roles';

export interface FieldOptions {
  /** May be left out, and reads as `null`. */
  optional?: boolean;
  /** Required at entry, but an imported row may lack it, so it can read as `null`. */
  importOptional?: boolean;
  /** On a field that can read as `null`: it is not required of a row in which the named field has one of these values. */
  optionalWhen?: Readonly<Record<string, readonly string[]>>;
  /** May be left out of a new row, because a server hook then supplies it. */
  serverDefault?: boolean;
  /** Read only. A `derived` field has a column; a `virtual` one is filled in as the row is read. */
  source?: 'derived' | 'virtual';
  /** A virtual field that has a value only in the answer that creates its row, as a secret does. */
  shownOnce?: boolean;
  /** Can be written only when the row is created, or only afterwards. */
  on?: 'create' | 'update';
  /** With `on: 'create'`, the roles that may change it afterwards all the same. */
  updaters?: readonly RoleName[];
  /** The roles that may write it, when not all who may write the row. */
  writers?: readonly RoleName[];
  /** Its value speaks of one row, so many rows cannot be given it at once. */
  oneByOne?: boolean;
  /** The one kind of row that has it (see `kindField`). It is `null` on the others. */
  only?: string;
  /** Sent with a write for the server's hooks, and neither stored in the row nor read back. */
  transient?: boolean;
  /** Written and read like any other, but it has no column: the server's hooks keep it somewhere else. */
  external?: boolean;
  /** `false` leaves a read-only field out of exports, where another column says the same. With `ifUsed`, the hook
   * `unusedFields` may leave out one that is entered, and a sheet is known as ours without it. */
  exported?: false | 'ifUsed';
  /** Set on a field that a business has added, and never in a declaration: see `custom-fields.ts`. */
  custom?: Omit<CustomDefinition, 'resource' | 'kind' | 'options'>;
}

interface Defaulted<Value> extends FieldOptions {
  /** Stored when a new row leaves the field out. */
  default?: Value;
}

export interface TextOptions extends Defaulted<string> {
  min?: number;
  max?: number;
  multiline?: boolean;
  format?:
    | 'email'
    | 'username'
    | 'personName'
    | 'phone'
    | 'plate'
    | 'currency'
    | 'timeZone'
    | 'time'
    | 'month'
    | 'password'
    | 'key'
    | 'cardNumber';
  /** Among a business's unarchived rows, ignoring case, spaces and dashes. Needs a `<field>Key` column. */
  unique?: boolean;
  /** A path under the business that answers with `{id, label}` rows to offer while typing. */
  suggestions?: string;
  /** Common values, which the form stores as codes. A code, or any of its words, shows in the reader's language. */
  codes?: TextCodes;
}

export interface NumberOptions extends Defaulted<number> {
  min?: number;
  max?: number;
}

export interface QuantityOptions extends NumberOptions {
  /** Zero is refused too. Without this or a `min`, a quantity may be zero but not negative. */
  positive?: boolean;
  /** Whether its column has a total. By default only money has: any other quantity may be a reading or a rate. */
  summed?: boolean;
  /**
   * The row's fields that say what it is measured in: a meter, a fuel type or a unit. The first that has a value
   * decides: see `dimensionOf`.
   */
  unitFrom?: readonly string[];
}

interface PickerOptions extends FieldOptions {
  /** Only rows with these values can be picked. */
  filter?: Readonly<Record<string, string | number>>;
  /** How many rows its picker asks for at a time. By default, 50. */
  pageSize?: number;
}

export interface ReferenceOptions extends PickerOptions {
  /**
   * What deleting the target does while this row refers to it: the target is archived instead (the default), the
   * delete is refused, this reference is cleared, or this row is deleted too.
   */
  onDelete?: 'archive' | 'refuse' | 'clear' | 'delete';
  /** It may name a row that the caller cannot read. A `beforeWrite` must then refuse the others. */
  checkedByHook?: true;
}

export type LinksOptions = PickerOptions &
  (
    | {
        /** Many to many: a table of `ownerId` and `targetId`. */
        table: string;
        inverseOf?: never;
      }
    | {
        /** One to many: the reference in the target that points back here. */
        inverseOf: string;
        table?: never;
      }
  );

export interface ImageOptions extends FieldOptions {
  /** A picture stands for its row, is stored small, and shows as initials when there is none. */
  picture?: boolean;
}

export interface DataOptions extends FieldOptions {
  /** Where the messages have the words for its codes, if they are another field's. */
  wordsAt?: string;
  /** For `custom`: a boolean field that marks a write as entered earlier, so that it may use what was archived since. */
  lateWhen?: string;
}

export type BooleanOptions = Defaulted<boolean>;
export type ChoiceOptions<Option = string | number> = Defaulted<Option>;

/** What a quantity measures. Its unit comes from the business, but for hours, kWh (`energy`) and kg (`mass`). */
export type Dimension =
  | 'distance'
  | 'volume'
  | 'money'
  | 'unitPrice'
  | 'economy'
  | 'percent'
  | 'level'
  | 'plain'
  | 'hours'
  | 'volumePerHour'
  | `${'energy' | 'mass'}${'' | 'Price' | 'Economy' | 'PerHour'}`;

/** The shapes that a `data` field can have; `field-kinds.ts` holds their validators. */
export interface Structures {
  codes: string[];
  /** Shown as they were typed. */
  texts: string[];
  custom: CustomValues;
  definitions: CustomDefinition[];
  switches: Record<string, boolean>;
  /** A list's parameters, each with one value or several. */
  parameters: Record<string, string | number | boolean | (string | number | boolean)[]>;
  /** In their order. A width is in pixels. */
  columns: { name: string; width?: number }[];
  preferences: { language?: Language };
  explanations: { code: string; params: NonNullable<Problem['params']> }[];
}

export type Field =
  | ({ kind: 'text' } & TextOptions)
  | ({ kind: 'integer' } & NumberOptions)
  | ({ kind: 'quantity'; dimension: Dimension } & QuantityOptions)
  | ({ kind: 'boolean' } & BooleanOptions)
  | ({ kind: 'choice'; options: readonly (string | number)[] } & ChoiceOptions)
  | ({ kind: 'date' } & FieldOptions)
  | ({ kind: 'instant' } & FieldOptions)
  | ({ kind: 'reference'; target: string } & ReferenceOptions)
  | ({ kind: 'links'; target: string } & LinksOptions)
  | ({ kind: 'image' } & ImageOptions)
  | ({ kind: 'file' } & FieldOptions)
  | ({ kind: 'data'; structure: keyof Structures } & DataOptions);

export type FieldKind = Field['kind'];
export type FieldOf<Kind extends FieldKind> = Extract<Field, { kind: Kind }>;
export type Fields = Readonly<Record<string, Field>>;
