import { sql, type CompiledQuery, type InsertQueryBuilder } from 'kysely';
import type { LiveMessage } from '@/domain/live';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import { chunksOf } from '@server/platform/database/chunks';
import { compiledOnce } from '@server/platform/database/compiled';
import { untyped, type AnyTables, type Db } from '@server/platform/database/database';
import { tableName, type MetaColumns } from '@server/platform/database/tables';
import { hooksOf } from './hooks';
import { businessRows, deleteFrom, isIn } from './rows';
import { inBatches, type Work } from './work';

/*
 * The last step of every write: the insert, the update and the delete of a resource's table. Rows are as the database
 * holds them, and each is passed to the `afterStore` hooks.
 */

/** SQLite takes 32,766 parameters in a statement. */
const MOST_PARAMETERS = 32_000;

export interface ColumnChange<Row = MetaColumns & Values> {
  /** The whole row, as it is stored. */
  stored: Row;
  columns: Partial<Row>;
}

/** The columns that any of the rows has a value for. */
function usedColumns(rows: readonly Values[]): string[] {
  const names = new Set<string>();
  for (const row of rows) {
    for (const name in row) if (row[name] !== null && row[name] !== undefined) names.add(name);
  }
  return [...names].sort();
}

/** What an insert does with a row whose key is taken. It must hold no parameters, and be the same for a table each time. */
type OnConflict = Parameters<InsertQueryBuilder<AnyTables, string, unknown>['onConflict']>[0];

/** Inserts rows into any table, in as few statements as the database allows. */
export async function insertMany(
  db: Db,
  table: string,
  rows: readonly Values[],
  onConflict?: OnConflict,
): Promise<void> {
  const names = usedColumns(rows);
  for (const chunk of chunksOf(rows, Math.floor(MOST_PARAMETERS / names.length))) {
    const key = `${onConflict ? 'upsert' : 'insert'} ${table} ${chunk.length} ${names.join()}`;
    const statement = compiledOnce(db, key, () => {
      const blank = Object.fromEntries(names.map((name) => [name, '']));
      const insert = untyped(db).insertInto(table).values(Array(chunk.length).fill(blank));
      return (onConflict ? insert.onConflict(onConflict) : insert).compile();
    });
    const parameters: unknown[] = [];
    for (const row of chunk) for (const name of names) parameters.push(row[name] ?? null);
    await db.executeQuery({ ...statement, parameters });
  }
}

export function loadStored(
  work: Work,
  resource: Resource,
  ids: unknown[],
): Promise<ColumnChange['stored'][]> {
  return businessRows(work, resource)
    .selectAll()
    .where(isIn('id', ids))
    .$castTo<ColumnChange['stored']>()
    .execute();
}

/** The columns that make whoever is editing the row reload it. */
export function nextVersion(
  { now }: Work,
  { version }: MetaColumns,
): Pick<MetaColumns, 'version' | 'updatedAt'> {
  return { version: version + 1, updatedAt: now };
}

/** Inserts and announces rows that have their ids. It adds the engine's own columns to the given objects. */
export async function insertColumns(work: Work, resource: Resource, rows: readonly object[]): Promise<void> {
  const { actor, now } = work;
  const hooks = hooksOf(work.services, resource);
  const meta = { businessId: actor.business.id, version: 1, archived: 0 };
  const stamps = { createdAt: now, createdBy: actor.userId, updatedAt: now };
  await inBatches(work, rows as Values[], async (batch) => {
    for (const row of batch) Object.assign(row, meta, stamps);
    await insertMany(work.db, tableName(resource.name), batch);
    for (const hook of hooks) for (const row of batch) hook.afterStore?.(work, undefined, row);
    work.announcements.addRows(resource, 'created', batch);
  });
}

/** Its parameters are the id and the named values of each row, and then the business. */
function buildUpdate(db: Db, table: string, names: string[], rowCount: number): CompiledQuery {
  const columns = ['id', ...names];
  // A first row of nulls from the table itself, from which PostgreSQL learns the types of the parameters.
  const types = columns.map((name) => sql`(select ${sql.id(name)} from ${sql.table(table)} where 1 = 0)`);
  const settings = names.map((name, at) => sql`${sql.id(name)} = given.${sql.id(`column${at + 2}`)}`);
  const tuples = Array(rowCount).fill(sql`(${sql.join(columns.map(() => ''))})`);
  return sql`
    update ${sql.table(table)} set ${sql.join(settings)}
    from (values (${sql.join(types)}), ${sql.join(tuples)}) as given
    where "businessId" = ${''} and id = given.column1`.compile(db);
}

/** One statement for rows that all set the same columns, each to its own values. */
async function updateAlike(
  { db, actor }: Work,
  table: string,
  names: string[],
  rows: Values[],
): Promise<void> {
  for (const chunk of chunksOf(rows, Math.floor(MOST_PARAMETERS / (names.length + 2)))) {
    const build = (): CompiledQuery => buildUpdate(db, table, names, chunk.length);
    // The best plan for many rows depends on the business, so only a single row's statement is kept.
    const statement =
      chunk.length === 1 ? compiledOnce(db, `update ${table} ${names.join()}`, build) : build();
    const values = chunk.flatMap((row) => [row.id, ...names.map((name) => row[name])]);
    await db.executeQuery({ ...statement, parameters: [...values, actor.business.id] });
  }
}

/**
 * Sets and announces columns. A module calls it for what it derives, which needs no check, no history and no new
 * version. What people enter goes through `updateRows`.
 */
export async function updateColumns<Row extends MetaColumns>(
  work: Work,
  resource: Resource,
  changes: readonly ColumnChange<Row>[],
  announcedAs: LiveMessage['type'] = 'updated',
): Promise<void> {
  const hooks = hooksOf(work.services, resource);
  await inBatches(work, changes as readonly ColumnChange[], async (batch) => {
    const names = [...new Set(batch.flatMap(({ columns }) => Object.keys(columns)))];
    const pairs = batch.map(({ stored, columns }) => {
      const after = { ...stored };
      for (const name of names) if (columns[name] !== undefined) after[name] = columns[name];
      return [stored, after] as const;
    });
    const rows = pairs.map(([, after]) => after);
    await updateAlike(work, tableName(resource.name), names, rows);
    for (const hook of hooks) for (const [before, after] of pairs) hook.afterStore?.(work, before, after);
    work.announcements.addRows(resource, announcedAs, rows);
  });
}

/**
 * The same, but it sets only the columns that differ, and leaves out the rows that have none. A database rewrites the
 * indexes of every column that is set, so this is much quicker where most stay as they are.
 */
export async function updateDiffering<Row extends MetaColumns>(
  work: Work,
  resource: Resource,
  changes: readonly ColumnChange<Row>[],
): Promise<void> {
  const alike = new Map<string, ColumnChange[]>();
  for (const { stored, columns } of changes as readonly ColumnChange[]) {
    const differing = Object.entries(columns).filter(([name, value]) => stored[name] !== value);
    if (differing.length === 0) continue;
    const key = differing.map(([name]) => name).join();
    const group = alike.get(key) ?? [];
    alike.set(key, group);
    group.push({ stored, columns: Object.fromEntries(differing) });
  }
  for (const group of alike.values()) await updateColumns(work, resource, group);
}

/** The caller announces these rows first, while it can still be told who sees them. */
export async function deleteColumns(work: Work, resource: Resource, ids: string[]): Promise<Values[]> {
  const rows = await deleteFrom(work, tableName(resource.name))
    .where(isIn('id', ids))
    .returningAll()
    .execute();
  for (const hook of hooksOf(work.services, resource)) {
    for (const row of rows) hook.afterStore?.(work, row, undefined);
  }
  return rows;
}
