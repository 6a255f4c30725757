import { sql, type Expression } from 'kysely';
import { resourceNamed } from '@/resources/registry';
import type { Field } from '@/schema/field-types';
import { fieldNamed, isNullable, readableFields } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import { tableName } from '@server/platform/database/tables';
import { Refusal } from '@server/platform/refusal';
import { sortableFields } from './list-parameters';
import type { Reader } from './reader';
import type { RowQuery } from './rows';

function sortKey(reader: Reader, table: string, name: string, field: Field): Expression<unknown> {
  const column = sql.ref(`${table}.${name}`);
  if (field.kind === 'text') return reader.services.database.naturalOrder(column);
  if (field.kind !== 'reference' || name === 'id') return column;
  const target = resourceNamed(field.target);
  const [title] = target.title;
  return sql`(
    select ${sortKey(reader, 'target', title, fieldNamed(target, title))}
    from ${sql.table(tableName(target.name))} as target
    where target."businessId" = ${reader.actor.business.id} and target.id = ${column}
  )`;
}

/** Orders by one field, with empty values last, then by the declared ties, and then by id, so that pages never overlap. */
export function orderRows(reader: Reader, resource: Resource, rows: RowQuery, requested?: string): RowQuery {
  const sort = requested ?? resource.list.sort ?? resource.title[0];
  const name = sort.replace(/^-/, '');
  const direction = sort.startsWith('-') ? 'desc' : 'asc';
  const field = sortableFields(readableFields(resource, reader.actor.role)).find(
    ([known]) => known === name,
  )?.[1];
  if (!field) throw new Refusal({ code: 'forbidden', field: name });
  const sorted = rows.orderBy(sortKey(reader, tableName(resource.name), name, field), (order) =>
    isNullable(field) ? order[direction]().nullsLast() : order[direction](),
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
