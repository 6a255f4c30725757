import { sql, type Expression } from 'kysely';
import { resourceNamed } from '@/resources/registry';
import { fieldNamed, isNullable } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import { tableName } from '@server/platform/database/tables';
import { Refusal } from '@server/platform/refusal';
import { requireReadable } from './list-filter';
import { fieldPaths, type FieldPath } from './list-parameters';
import type { Reader } from './reader';
import { scopedRows, type RowQuery } from './rows';

function sortKey(reader: Reader, table: string, { name, field, through }: FieldPath): Expression<unknown> {
  const column = sql.ref(`${table}.${through?.[0] ?? name}`);
  if (through) {
    const targets = scopedRows(reader, resourceNamed(through[1].target)).select(['id', name]);
    return sql`(select ${sortKey(reader, 'reached', { name, field })} from ${targets} as reached where reached.id = ${column})`;
  }
  if (field.kind === 'text') return reader.services.database.naturalOrder(column);
  if (field.kind !== 'reference' || name === 'id') return column;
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
  return sortKey(reader, table, { name, field: fieldNamed(resource, name) });
}

/** Orders by one field, with empty values last, then by the declared ties, and then by id, so that pages never overlap. */
export function orderRows(reader: Reader, resource: Resource, rows: RowQuery, requested?: string): RowQuery {
  const sort = requested ?? resource.list.sort ?? resource.title[0];
  const name = sort.replace(/^-/, '');
  const direction = sort.startsWith('-') ? 'desc' : 'asc';
  const path = fieldPaths(resource).get(name);
  if (!path) throw new Refusal({ code: 'invalid', field: 'sort' });
  requireReadable(reader, resource, name, path);
  const sorted = rows.orderBy(sortKey(reader, tableName(resource.name), path), (order) =>
    path.through || isNullable(path.field) ? order[direction]().nullsLast() : order[direction](),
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
