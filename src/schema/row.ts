import type { Fields, Structures } from './field-types';

type PresentValue<Declared> = Declared extends { kind: 'choice'; options: readonly (infer Option)[] }
  ? Option
  : Declared extends { kind: 'data'; structure: infer Structure extends keyof Structures }
    ? Structures[Structure]
    : Declared extends { kind: 'integer' | 'quantity' }
      ? number
      : Declared extends { kind: 'boolean' }
        ? boolean
        : Declared extends { kind: 'links' }
          ? string[]
          : string;

/** `null`, for a field that can be without a value. */
export type Absence<Declared> = Declared extends
  { optional: true } | { importOptional: true } | { only: string }
  ? null
  : never;

export type ValueOf<Declared> = PresentValue<Declared> | Absence<Declared>;

/** What the engine keeps on every row. */
export interface RowMeta {
  id: string;
  /** What the row is called in pickers and references. */
  label: string;
  /** The label of each id that the row's references and links hold. */
  labels: Record<string, string>;
  version: number;
  archived: boolean;
  createdAt: string;
  createdBy: string | null;
  updatedAt: string;
}

/** A row as the API gives it, from its fields. */
export type RowFrom<Declared extends Fields> = RowMeta & {
  -readonly [Name in keyof Declared as Declared[Name] extends { transient: true } ? never : Name]: ValueOf<
    Declared[Name]
  >;
};

/** A row as the API gives it: `Row<typeof vehicles>`. */
export type Row<Declaration extends { fields: Fields }> = RowFrom<Declaration['fields']>;

/** A row that is about to be written: the stored values, if any, under the entered ones. */
export type Draft<Declared extends Fields> = {
  -readonly [Name in keyof Declared]?: Declared[Name] extends { kind: 'image' | 'file' }
    ? string | Blob | null
    : PresentValue<Declared[Name]> | null;
};

/** Field values of a resource that is not known at compile time. */
export type Values = Record<string, unknown>;
export type AnyRow = RowMeta & Values;

/** A row cut down by `justBasicInfo`. */
export type BasicRow = Pick<RowMeta, 'id' | 'label'>;

export const META_NAMES = [
  'id',
  'label',
  'labels',
  'version',
  'archived',
  'createdAt',
  'createdBy',
  'updatedAt',
] as const satisfies readonly (keyof RowMeta)[];
