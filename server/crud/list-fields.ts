import { sql, type Expression } from 'kysely';
import {
  CUSTOM_PREFIX,
  fieldPaths,
  holderOf,
  isPathReadable,
  storedReferences,
  type FieldPath,
} from '@/resources/field-paths';
import { withCustomFields } from '@/schema/custom-fields';
import type { Resource } from '@/schema/resource';
import { tableName } from '@server/platform/database/tables';
import { Refusal } from '@server/platform/refusal';
import { columnOf } from './custom-columns';
import type { Reader } from './reader';
import { scopedRows } from './rows';

/** A field that the actor may filter, sort and group by. Links have no column, so neither expression serves them. */
export interface ListField extends FieldPath {
  /** The resource that has it: the listed one, or the target of `through`. */
  holder: Resource;
  /** Its value as the database holds it, in a query of the holder's rows. */
  stored: Expression<unknown>;
  /** The same in a query of the listed rows. It is null where the referred row is outside the actor's scope. */
  value: Expression<unknown>;
}

type StoredPath = FieldPath & Pick<ListField, 'stored'>;

export function namesCustomField(key: string): boolean {
  return key.startsWith(CUSTOM_PREFIX) || key.includes(`.${CUSTOM_PREFIX}`);
}

function customPath(reader: Reader, resource: Resource, key: string): StoredPath | undefined {
  const through = storedReferences(resource).find(([reference]) => key.startsWith(`${reference}.`));
  const name = through ? key.slice(through[0].length + 1) : key;
  if (!name.startsWith(CUSTOM_PREFIX)) return undefined;
  const holder = withCustomFields(holderOf(resource, { through }), reader.actor.business, { archived: true });
  const field = holder.fields[name];
  return field && { name, through, field, stored: columnOf(reader, [name, field]) };
}

/** What `through` leads to, as an expression in a query of the listed rows. `value` is one in a query of the targets. */
export function reach(
  reader: Reader,
  resource: Resource,
  { through }: Pick<FieldPath, 'through'>,
  value: Expression<unknown>,
): Expression<unknown> {
  if (!through) return value;
  const targets = scopedRows(reader, holderOf(resource, { through })).select([
    'id',
    sql`${value}`.as('value'),
  ]);
  const reference = sql.ref(`${tableName(resource.name)}.${through[0]}`);
  return sql`(select reached.value from ${targets} as reached where reached.id = ${reference})`;
}

/**
 * The field that a request names, as `field`, `reference.field`, `custom.key` or `reference.custom.key`. It refuses
 * one that does not exist, and one that the actor may not read. A refusal names `parameter`.
 */
export function resolveField(reader: Reader, resource: Resource, key: string, parameter = key): ListField {
  const declared = fieldPaths(resource).get(key);
  const path = declared ? { ...declared, stored: sql.ref(declared.name) } : customPath(reader, resource, key);
  if (!path) throw new Refusal({ code: 'unknownField', field: parameter });
  if (!isPathReadable(resource, reader.actor, path)) throw new Refusal({ code: 'forbidden', field: key });
  return { ...path, holder: holderOf(resource, path), value: reach(reader, resource, path, path.stored) };
}
