import { sql, type CreateTableBuilder } from 'kysely';
import type { AnyDb } from './database';
import { MigratingAdapter } from './sqlite-connection';

// Released migrations call these, so what each one creates must never change. Add another instead.

/** Both databases hold every value as text or as a 64-bit integer. */
const COLUMN_TYPES = {
  text: 'text',
  date: 'text',
  json: 'text',
  integer: 'bigint',
  quantity: 'bigint',
  instant: 'bigint',
  boolean: 'smallint',
} as const;

type ColumnType = keyof typeof COLUMN_TYPES;

/** A type, or `->table` for the id of a row of that resource table. With `?` it may be null. */
type ColumnSpec = `${ColumnType | `->${string}`}${'' | '?'}`;
type Table = CreateTableBuilder<string, string>;

function addColumns(table: Table, columns: Record<string, ColumnSpec>): Table {
  return Object.entries(columns).reduce((built, [name, spec]) => {
    const type = spec.startsWith('->') ? 'text' : COLUMN_TYPES[spec.replace('?', '') as ColumnType];
    return built.addColumn(name, type, (column) => (spec.endsWith('?') ? column : column.notNull()));
  }, table);
}

function referencesOf(columns: Record<string, ColumnSpec>): [column: string, target: string][] {
  return Object.entries(columns)
    .filter(([, spec]) => spec.startsWith('->'))
    .map(([name, spec]) => [name, spec.replace(/^->|\?$/g, '')]);
}

/** A plain table. The caller adds its keys, and executes it. */
export function table(db: AnyDb, name: string, columns: Record<string, ColumnSpec>): Table {
  return addColumns(db.schema.createTable(name), columns);
}

/** A table whose rows go when their business is deleted. */
export function businessTable(db: AnyDb, name: string, columns: Record<string, ColumnSpec>): Table {
  const owned = db.schema
    .createTable(name)
    .addColumn('businessId', 'text', (column) =>
      column.notNull().references('businesses.id').onDelete('cascade'),
    );
  return addColumns(owned, columns);
}

export async function createIndex(db: AnyDb, name: string, columns: string[]): Promise<void> {
  await db.schema
    .createIndex([name, ...columns.filter((column) => column !== 'businessId')].join('_') + '_index')
    .on(name)
    .columns(columns)
    .execute();
}

export const META_COLUMNS = {
  id: 'text',
  version: 'integer',
  archived: 'boolean',
  createdAt: 'instant',
  createdBy: 'text?',
  updatedAt: 'instant',
} as const;

interface ResourceTableOptions {
  /** The fields declared `unique`. */
  unique?: string[];
  /** Columns that follow each reference in its index, so that its rows come out in order. */
  orderedBy?: string[];
}

/**
 * The table of a declared resource. A reference's foreign key includes the business, so the database itself
 * refuses a row that points into another business.
 */
export async function createResourceTable(
  db: AnyDb,
  name: string,
  columns: Record<string, ColumnSpec>,
  { unique = [], orderedBy = [] }: ResourceTableOptions = {},
): Promise<void> {
  const keys = Object.fromEntries(unique.map((field) => [`${field}Key`, 'text?' as const]));
  await referencesOf(columns)
    .reduce(
      (built, [column, target]) =>
        built.addForeignKeyConstraint(
          `${name}_${column}_key`,
          ['businessId', column],
          target,
          ['businessId', 'id'],
          (key) => key.deferrable(),
        ),
      businessTable(db, name, { ...META_COLUMNS, ...columns, ...keys }),
    )
    .addPrimaryKeyConstraint(`${name}_key`, ['businessId', 'id'])
    .execute();
  for (const [column] of referencesOf(columns))
    await createIndex(db, name, ['businessId', column, ...orderedBy]);
  for (const key of Object.keys(keys)) {
    await db.schema
      .createIndex(`${name}_${key}_unique`)
      .unique()
      .on(name)
      .columns(['businessId', key])
      .where(sql.ref('archived'), '=', 0)
      .execute();
  }
}

/** The table of a many-to-many `links` field. */
export async function createLinkTable(db: AnyDb, name: string, owner: string, target: string): Promise<void> {
  await Object.entries({ ownerId: owner, targetId: target })
    .reduce(
      (built, [column, side]) =>
        built.addForeignKeyConstraint(
          `${name}_${column}_key`,
          ['businessId', column],
          side,
          ['businessId', 'id'],
          (key) => key.onDelete('cascade'),
        ),
      businessTable(db, name, { ownerId: 'text', targetId: 'text' }),
    )
    .addPrimaryKeyConstraint(`${name}_key`, ['businessId', 'ownerId', 'targetId'])
    .execute();
  await createIndex(db, name, ['businessId', 'targetId']);
}

/** For fields that are `unique` together. Archived rows, and those that lack one of the values, do not count. */
export async function createUniqueIndex(db: AnyDb, name: string, columns: string[]): Promise<void> {
  await db.schema
    .createIndex([name, ...columns, 'unique'].join('_'))
    .unique()
    .on(name)
    .columns(['businessId', ...columns])
    .where(sql.ref('archived'), '=', 0)
    .execute();
}

interface AddedFieldOptions extends ResourceTableOptions {
  /** What the rows that are already stored get, as the column holds it. A required field needs one. */
  fill?: Record<string, string | number>;
}

/** Adds fields to a resource's table, with the keys and indexes that `createResourceTable` would have given them. */
export async function addFields(
  db: AnyDb,
  name: string,
  columns: Record<string, ColumnSpec>,
  { unique = [], orderedBy = [], fill = {} }: AddedFieldOptions = {},
): Promise<void> {
  const keys = Object.fromEntries(unique.map((field) => [`${field}Key`, 'text?']));
  for (const [column, spec] of Object.entries({ ...columns, ...keys })) {
    const type = spec.startsWith('->') ? 'text' : COLUMN_TYPES[spec.replace('?', '') as ColumnType];
    await db.schema.alterTable(name).addColumn(column, type).execute();
  }
  const { adapter } = db.getExecutor();
  for (const [column, target] of referencesOf(columns)) {
    const key = `constraint "${name}_${column}_key" foreign key ("businessId", "${column}") references "${target}" ("businessId", "id") deferrable`;
    if (adapter instanceof MigratingAdapter) adapter.addConstraint(name, key);
    else await sql`alter table ${sql.table(name)} add ${sql.raw(key)}`.execute(db);
    await createIndex(db, name, ['businessId', column, ...orderedBy]);
  }
  for (const key of Object.keys(keys)) await createUniqueIndex(db, name, [key]);
  if (Object.keys(fill).length > 0) await db.updateTable(name).set(fill).execute();
}
