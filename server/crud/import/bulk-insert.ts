import type { CompiledQuery } from 'kysely';
import type { Resource } from '@/schema/resource';
import type { Work } from '@server/crud/work';
import { chunksOf } from '@server/platform/database/chunks';
import { untyped } from '@server/platform/database/database';
import { tableName } from '@server/platform/database/tables';

/** SQLite takes 32,766 parameters in a statement, which leaves each row 65. */
const ROWS_IN_A_STATEMENT = 500;

/** Building a statement costs more than running it, so each size of chunk is built once. */
function inserter({ db }: Work, table: string, names: string[]): (parameters: unknown[]) => Promise<unknown> {
  const statements = new Map<number, CompiledQuery>();
  const blank = Object.fromEntries(names.map((name) => [name, '']));
  return (parameters) => {
    const size = parameters.length / names.length;
    const statement =
      statements.get(size) ?? untyped(db).insertInto(table).values(Array(size).fill(blank)).compile();
    statements.set(size, statement);
    return db.executeQuery({ ...statement, parameters });
  };
}

/** The columns that some row has a value for. */
function usedColumns<Row extends object>(rows: readonly Row[]): (keyof Row & string)[] {
  const names = Object.keys(rows[0] ?? {}) as (keyof Row & string)[];
  return names.filter((name) => rows.some((row) => row[name] !== null));
}

/**
 * Stores new rows, with their history, as `storeRow` does for an import. It runs no check and no hook, and
 * announces nothing: the rows are complete columns, with their ids, and the caller answers for them.
 */
export async function insertInBulk<Row extends { id: string }>(
  work: Work,
  resource: Resource,
  rows: readonly Row[],
  advance: (done: number) => Promise<void>,
): Promise<void> {
  const { actor, now } = work;
  const names = usedColumns(rows);
  const businessId = actor.business.id;
  const meta = {
    businessId,
    version: 1,
    archived: 0,
    createdAt: now,
    createdBy: actor.userId,
    updatedAt: now,
  };
  const entry = {
    businessId,
    resource: resource.name,
    action: 'created',
    at: now,
    actorId: actor.userId,
    actorName: actor.name,
    changes: '[]',
    labels: '{}',
  };
  const insertRows = inserter(work, tableName(resource.name), [...names, ...Object.keys(meta)]);
  const insertEntries = inserter(work, 'auditEntries', ['id', 'rowId', ...Object.keys(entry)]);
  const [metaValues, entryValues] = [Object.values(meta), Object.values(entry)];

  for (const [index, chunk] of chunksOf(rows, ROWS_IN_A_STATEMENT).entries()) {
    const [columns, entries]: [unknown[], unknown[]] = [[], []];
    for (const row of chunk) {
      for (const name of names) columns.push(row[name]);
      columns.push(...metaValues);
      // A row has one first entry, which can therefore share its id.
      entries.push(row.id, row.id, ...entryValues);
    }
    await insertRows(columns);
    await insertEntries(entries);
    await advance(index * ROWS_IN_A_STATEMENT + chunk.length);
  }
}
