import type BetterSqlite from 'better-sqlite3';
import {
  CompiledQuery,
  Kysely,
  SqliteAdapter,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type SqliteDatabase,
  type SqliteStatement,
} from 'kysely';
import { codeOf } from '@server/platform/startup-error';
import type { Tables } from './tables';

const CACHED_STATEMENTS = 200;

/** A large import grows the write-ahead log, which SQLite would otherwise keep at that size for good. */
export const WAL_BYTES_KEPT = 32 * 1024 * 1024;

/** Takes the write lock at the start. Taken later, it fails at once if another process wrote in between. */
class WritingDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

export class MigratingAdapter extends SqliteAdapter {
  constructor(private readonly connection: BetterSqlite.Database) {
    super();
  }

  /** SQLite can roll back a change of schema, so a migration that fails leaves nothing behind. */
  override get supportsTransactionalDdl(): boolean {
    return true;
  }

  /**
   * SQLite's `alter table` cannot add a key of several columns, and making the table anew would delete the rows that
   * cascade from it. So its definition is edited, which is safe where the stored rows already keep the constraint.
   */
  addConstraint(table: string, constraint: string): void {
    this.connection.unsafeMode(true).pragma('writable_schema = on');
    try {
      this.connection
        .prepare(`update sqlite_master set sql = substr(sql, 1, length(sql) - 1) || ? where name = ?`)
        .run(`, ${constraint})`, table);
    } finally {
      this.connection.pragma('writable_schema = reset');
      this.connection.unsafeMode(false);
    }
  }
}

/** Naming the values of rows here takes half the time that the driver takes, once there are this many. */
const MANY_ROWS = 10;

/** A statement that last gave many rows reads them as lists. The names are asked anew, since the schema may change. */
function withQuickRows(statement: BetterSqlite.Statement): SqliteStatement {
  if (!statement.reader) return statement;
  let gaveMany = false;
  function withNames(lists: unknown[][]): unknown[] {
    const names = statement.columns().map(({ name }) => name);
    const blank: Record<string, unknown> = Object.fromEntries(names.map((name) => [name, null]));
    return lists.map((values) => {
      const row = { ...blank };
      for (let at = 0; at < names.length; at++)
        if (values[at] !== null) row[names[at] as string] = values[at];
      return row;
    });
  }
  return {
    reader: true,
    all(parameters) {
      const found = statement.raw(gaveMany).all(parameters);
      const rows = gaveMany ? withNames(found as unknown[][]) : found;
      gaveMany = rows.length >= MANY_ROWS;
      return rows;
    },
    run: (parameters) => statement.run(parameters),
    *iterate(parameters) {
      yield* this.all(parameters);
    },
  };
}

function withStatementCache(connection: BetterSqlite.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => void connection.close(),
    get inTransaction() {
      return connection.inTransaction;
    },
    prepare(text) {
      const statement = statements.get(text) ?? withQuickRows(connection.prepare(text));
      // The map keeps them in the order of use, so its first is the one to forget.
      statements.delete(text);
      statements.set(text, statement);
      if (statements.size > CACHED_STATEMENTS) statements.delete(statements.keys().next().value ?? '');
      return statement;
    },
  };
}

interface SqliteOptions {
  readOnly?: boolean;
  functions: Record<string, (value: unknown) => unknown>;
}

export async function connectSqlite(
  file: string,
  { readOnly, functions }: SqliteOptions,
): Promise<Kysely<Tables>> {
  const { default: Sqlite } = await import('better-sqlite3');
  const connection = new Sqlite(file, { timeout: 30_000 });
  connection.pragma('journal_mode = WAL');
  connection.pragma(`journal_size_limit = ${WAL_BYTES_KEPT}`);
  connection.pragma('synchronous = FULL');
  connection.pragma('foreign_keys = ON');
  if (readOnly) connection.pragma('query_only = ON');
  for (const [name, run] of Object.entries(functions))
    connection.function(name, { deterministic: true }, run);

  const config = { database: withStatementCache(connection) };
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => (readOnly ? new SqliteDriver(config) : new WritingDriver(config)),
      createAdapter: () => new MigratingAdapter(connection),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (owner) => new SqliteIntrospector(owner),
    },
  });
  // Kysely closes only a connection that it has used.
  await db.executeQuery(CompiledQuery.raw('select 1'));
  return db;
}

/** Whether another connection, such as a running server's, has the database open. */
export async function isOpenElsewhere(file: string): Promise<boolean> {
  const { default: Sqlite } = await import('better-sqlite3');
  const connection = new Sqlite(file, { fileMustExist: true, timeout: 0 });
  try {
    connection.pragma('locking_mode = EXCLUSIVE');
    connection.exec('begin exclusive; rollback');
    return false;
  } catch (error) {
    // Any other fault is told when the database is opened for use.
    return codeOf(error).startsWith('SQLITE_BUSY');
  } finally {
    connection.close();
  }
}
