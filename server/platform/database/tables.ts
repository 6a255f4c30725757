import type { Declared } from '@/resources/registry';
import type { Fields } from '@/schema/field-types';
import type { Absence, ValueOf } from '@/schema/row';

/** A boolean, as both databases hold it. */
export type Bit = 0 | 1;

export function bit(value: boolean): Bit {
  return value ? 1 : 0;
}

type CamelCase<Name extends string> = Name extends `${infer Head}-${infer Tail}`
  ? `${Head}${Capitalize<CamelCase<Tail>>}`
  : Name;

/** Quantities are thousandths, instants epoch milliseconds, images photo ids, and structures JSON text. */
type ColumnOf<Field> = Field extends { kind: 'boolean' }
  ? Bit | Absence<Field>
  : Field extends { kind: 'instant' }
    ? number | Absence<Field>
    : Field extends { kind: 'data' }
      ? string | Absence<Field> | (Field extends { structure: 'custom' } ? null : never)
      : ValueOf<Field>;

type WithoutColumn = { kind: 'links' } | { source: 'virtual' } | { transient: true } | { external: true };

type ColumnsOf<Declaration extends { fields: Fields }> = {
  -readonly [
    Name in keyof Declaration['fields'] as Declaration['fields'][Name] extends WithoutColumn ? never : Name
  ]: ColumnOf<Declaration['fields'][Name]>;
};

export interface MetaColumns {
  id: string;
  /** On a business, its own id. */
  businessId: string;
  version: number;
  archived: Bit;
  createdAt: number;
  createdBy: string | null;
  updatedAt: number;
}

/** Columns of a resource's table that only its module reads. That module adds them here, by resource name. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface PrivateColumns {}

type ResourceTables = {
  [Resource in Declared as CamelCase<Resource['name']>]: ColumnsOf<Resource> &
    MetaColumns &
    (Resource['name'] extends keyof PrivateColumns ? PrivateColumns[Resource['name']] : unknown);
};

/** Those of resources follow from their declarations. Any other is added by the file that owns it. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Tables extends ResourceTables {}

export function tableName(resourceName: string): string {
  return resourceName.replace(/-(\w)/g, (_dash, letter: string) => letter.toUpperCase());
}
