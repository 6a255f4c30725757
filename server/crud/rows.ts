import {
  expressionBuilder,
  sql,
  type DeleteQueryBuilder,
  type DeleteResult,
  type Expression,
  type SelectQueryBuilder,
  type SqlBool,
} from 'kysely';
import { MEMBERS, resourceNamed } from '@/resources/registry';
import { scopeFor } from '@/schema/access';
import type { FieldOf } from '@/schema/field-types';
import { fieldNamed } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import { alternativesOf, type Scope } from '@/schema/scope';
import { untyped, type AnyTables } from '@server/platform/database/database';
import { tableName } from '@server/platform/database/tables';
import { canBeHidden, isShown } from './hidden-rows';
import type { Reader } from './reader';

export type RowQuery = SelectQueryBuilder<AnyTables, string, Record<string, unknown>>;
export type Condition = Expression<SqlBool>;

/** Builds conditions on the columns of whichever table they are applied to. */
export const where = expressionBuilder<AnyTables, string>();

/** The only way in which the engine reaches a table: already narrowed to the actor's business. */
export function businessTable(reader: Reader, table: string): RowQuery {
  const { business, stagedImport } = reader.actor;
  const rows = untyped(reader.db).selectFrom(table).where(`${table}.businessId`, '=', business.id);
  // The condition would keep an index from answering by itself, so it is there only while there is something to hide.
  return stagedImport && canBeHidden(reader, table) ? rows.where(isShown(reader, table)) : rows;
}

/** Every row of the business, whatever the actor may see. For rules, never for answers. */
export function businessRows(reader: Reader, resource: Resource): RowQuery {
  return businessTable(reader, tableName(resource.name));
}

/** A query's rows as a table of this name, to select from. */
export function rowsFrom({ db }: Reader, query: RowQuery, name: string): RowQuery {
  return untyped(db).selectFrom(query.as(name)) as unknown as RowQuery;
}

export async function hasRows(rows: RowQuery): Promise<boolean> {
  return (await rows.select('id').limit(1).executeTakeFirst()) !== undefined;
}

export function deleteFrom(
  reader: Reader,
  table: string,
): DeleteQueryBuilder<AnyTables, string, DeleteResult> {
  return untyped(reader.db).deleteFrom(table).where('businessId', '=', reader.actor.business.id);
}

/** A links field as rows of `ownerId` and `targetId`, whichever way it is stored. */
export function linkPairs(reader: Reader, field: FieldOf<'links'>): RowQuery {
  const pairs =
    field.table === undefined
      ? businessTable(reader, tableName(field.target)).select([
          `${field.inverseOf} as ownerId`,
          'id as targetId',
        ])
      : businessTable(reader, field.table).select(['ownerId', 'targetId']);
  return rowsFrom(reader, pairs, 'pairs');
}

export function isIn(column: string | Expression<unknown>, values: RowQuery | readonly unknown[]): Condition {
  if (Array.isArray(values)) return values.length > 0 ? where(column, 'in', values) : sql<SqlBool>`1 = 0`;
  return sql<SqlBool>`${typeof column === 'string' ? sql.ref(column) : column} in ${values}`;
}

/** Hides a condition from the planner, which then walks the rows in the order asked for and tries it on each. */
export function unindexed(condition: Condition): Condition {
  return sql<SqlBool>`coalesce(${condition}, false)`;
}

export function scopeCondition(reader: Reader, resource: Resource, scope: Scope | undefined): Condition {
  if (!scope) return sql<SqlBool>`1 = 0`;
  if (scope.kind === 'business') return sql<SqlBool>`1 = 1`;
  if (scope.or) return where.or(alternativesOf(scope).map((one) => scopeCondition(reader, resource, one)));
  if (scope.kind === 'where') return where(scope.field, '=', scope.value);
  const field = fieldNamed(resource, scope.field);
  const { userId } = reader.actor;
  if (scope.kind === 'through' && field.kind === 'reference') {
    const target = resourceNamed(field.target);
    const held = scopedRows(reader, target).select('id');
    // Rows that have a period pile up without end, so each is looked up, and their ids are never listed.
    if (!target.list.period) return isIn(scope.field, held);
    return where.exists(
      held.whereRef(`${tableName(target.name)}.id`, '=', `${tableName(resource.name)}.${scope.field}`),
    );
  }
  if (field.kind === 'links') {
    return isIn('id', linkPairs(reader, field).select('ownerId').where('targetId', '=', userId));
  }
  return where(scope.field, '=', userId);
}

/** The rows, archived ones too, that the actor's grant for an action covers. */
export function scopedRows(reader: Reader, resource: Resource, action = 'read'): RowQuery {
  const scope = scopeFor(resource, reader.actor.role, action);
  return businessRows(reader, resource).where(scopeCondition(reader, resource, scope));
}

/** The rows that the actor can pick for a reference or a link: those in scope, and themselves. */
export function pickableRows(reader: Reader, field: FieldOf<'reference' | 'links'>): RowQuery {
  const target = resourceNamed(field.target);
  const inScope = scopeCondition(reader, target, scopeFor(target, reader.actor.role, 'read'));
  return businessRows(reader, target)
    .where(target.name === MEMBERS ? where.or([inScope, where('id', '=', reader.actor.userId)]) : inScope)
    .where(where.and({ archived: 0, ...field.filter }));
}
