import { sql, type Expression } from 'kysely';
import { resourceNamed } from '@/resources/registry';
import type { Field } from '@/schema/field-types';
import { fieldNamed, isNullable } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import { tableName } from '@server/platform/database/tables';
import { namesCustomField, reach, resolveField } from './list-fields';
import type { Reader } from './reader';
import type { RowQuery } from './rows';

/** What a value sorts by: a text in its natural order, and a reference by its target's title. */
function sortKey(reader: Reader, field: Field, column: Expression<unknown>): Expression<unknown> {
  if (field.kind === 'text') return reader.services.database.naturalOrder(sql`${column}`);
  if (field.kind === 'data') return reader.services.database.naturalOrder(sql`nullif(${column}, '[]')`);
  if (field.kind !== 'reference' || !field.target) return column;
  const target = resourceNamed(field.target);
  return sql`(
    select ${titleKey(reader, target, 'target')}
    from ${sql.table(tableName(target.name))} as target
    where target."businessId" = ${reader.actor.business.id} and target.id = ${column}
  )`;
}

/** What a reference to a resource sorts by. */
export function titleKey(
  reader: Reader,
  resource: Resource,
  table = tableName(resource.name),
): Expression<unknown> {
  const [name] = resource.title;
  return sortKey(reader, fieldNamed(resource, name), sql.ref(`${table}.${name}`));
}

/** Orders by one field, with empty values last, then by the declared ties, and then by id, so that pages never overlap. */
export function orderRows(reader: Reader, resource: Resource, rows: RowQuery, requested?: string): RowQuery {
  const sort = requested ?? resource.list.sort ?? resource.title[0];
  const name = sort.replace(/^-/, '');
  const direction = sort.startsWith('-') ? 'desc' : 'asc';
  const path = resolveField(reader, resource, name);
  // A reference is read inside a query of its targets, which may have a column of the same name.
  const column =
    path.field.kind === 'reference' ? sql.ref(`${tableName(path.holder.name)}.${path.name}`) : path.stored;
  const sorted = rows.orderBy(reach(reader, resource, path, sortKey(reader, path.field, column)), (order) =>
    namesCustomField(name) || path.through || path.field.kind === 'data' || isNullable(path.field)
      ? order[direction]().nullsLast()
      : order[direction](),
  );
  const ties = name === resource.list.sort?.replace(/^-/, '') ? (resource.list.ties ?? []) : [];
  return ties
    .reduce(
      (query, tie) =>
        query.orderBy(tie, (order) =>
          direction === 'asc' ? order.asc().nullsFirst() : order.desc().nullsLast(),
        ),
      sorted,
    )
    .orderBy('id', direction);
}
