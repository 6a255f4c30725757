import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, PostgresDialect, sql } from 'kysely';
import type { Settings } from '@server/platform/settings';
import { codeOf, messageOf, StartupError } from '@server/platform/startup-error';
import { prebuilt, type Prebuilt } from './compiled';
import type { AnyTables, Database } from './database';
import { withPreparedStatements } from './postgres-pool';
import { connectSqlite } from './sqlite-connection';
import { assumeLargeTables } from './sqlite-statistics';
import type { Tables } from './tables';
import { foldInPostgres, foldInSqlite, functions } from './text';

export const SQLITE_FILE = 'tanqueo.sqlite';

const SCAN_BATCH = 2000;

/** Frees within a minute the locks of a machine that vanished in mid-write. By default that takes two hours. */
const PROBE_PEER =
  'set tcp_keepalives_idle = 30; set tcp_keepalives_interval = 10; set tcp_keepalives_count = 3';

/**
 * Frees within a second the locks of a process that was killed in a long statement, such as a migration's. By default
 * the statement first runs to its end. PostgreSQL lacks the setting before version 14, and refuses it on some systems.
 */
const WATCH_PEER = `do $$ begin set client_connection_check_interval = '1s';
  exception when undefined_object or invalid_parameter_value then null; end $$`;

/** PostgreSQL compiles a query whose estimated cost is high, which takes seconds even where the query takes milliseconds. */
const NO_COMPILING = 'set jit = off';

type Row = AnyTables[string];
type ForeignKey = Awaited<ReturnType<Database['foreignKeys']>>[number];

/** An empty SQLite database in memory. */
export function openScratchDatabase(): Promise<Kysely<Tables>> {
  return connectSqlite(':memory:', { functions });
}

export async function openSqlite(folder: string): Promise<Database> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = join(folder, SQLITE_FILE);
  const write = await connectSqlite(file, { functions });
  const read = await connectSqlite(file, { functions, readOnly: true });
  return {
    kind: 'sqlite',
    read,
    write,
    // A write transaction already has the whole database to itself.
    lock: async () => {},
    fold: foldInSqlite,
    naturalOrder: (text) => sql`natural_key(${text})`,
    deferReferences: (transaction) => sql`pragma defer_foreign_keys = on`.execute(transaction),
    snapshot: (run) => read.transaction().execute(run),
    async *scan(snapshot, table) {
      for (let last = 0; ;) {
        // Plain `rowid` would name a table's own column `rowId`, whose values repeat.
        const { rows } = await sql<Row & { _position: number }>`
          select _rowid_ as _position, * from ${sql.table(table)} where _rowid_ > ${last} order by _rowid_ limit ${SCAN_BATCH}
        `.execute(snapshot);
        const end = rows.at(-1);
        if (!end) return;
        last = end._position;
        yield rows.map(({ _position, ...row }) => row);
      }
    },
    async foreignKeys(db) {
      const keys = sql<ForeignKey>`
        select tables.name as "table", keys."table" as target
        from sqlite_master as tables left join pragma_foreign_key_list(tables.name) as keys
        where tables.type = 'table' and tables.name not like 'sqlite%'`;
      return (await keys.execute(db)).rows;
    },
    informPlanner: () => assumeLargeTables(write),
    async close() {
      await read.destroy();
      await write.destroy();
    },
  };
}

function lockingBy(take: string): Prebuilt<{ name: string }, unknown> {
  return prebuilt((db, { name }) =>
    db.selectNoFrom(sql`${sql.raw(take)}(hashtextextended(${name}, 0))`.as('taken')),
  );
}

const takeLock = lockingBy('pg_advisory_xact_lock');
const takeSharedLock = lockingBy('pg_advisory_xact_lock_shared');

export async function openPostgres(connectionString: string): Promise<Database> {
  const { Pool, TypeOverrides, types } = await import('pg');
  // Counts, sums and thousandths all fit a JavaScript number.
  const parsers = new TypeOverrides();
  parsers.setTypeParser(types.builtins.INT8, Number);
  parsers.setTypeParser(types.builtins.NUMERIC, Number);

  // Two pools, so that writers who wait for a lock cannot take every connection from readers.
  const connect = (use: 'read' | 'write'): Kysely<Tables> => {
    // A lost connection fails the query that is using it, and the pool opens another.
    const ignore = (): void => {};
    const pool = new Pool({
      connectionString,
      types: parsers,
      max: 10,
      connectionTimeoutMillis: 30_000,
      // A new connection has no plans yet, and the driver would close one after ten seconds.
      idleTimeoutMillis: 300_000,
      keepAlive: true,
      keepAliveInitialDelayMillis: 30_000,
      onConnect: (client) =>
        client.on('error', ignore).query(`${PROBE_PEER}; ${WATCH_PEER}; ${NO_COMPILING}`),
    }).on('error', ignore);
    return new Kysely<Tables>({ dialect: new PostgresDialect({ pool: withPreparedStatements(pool, use) }) });
  };
  const read = connect('read');
  const write = connect('write');

  const database: Database = {
    kind: 'postgres',
    read,
    write,
    async lock(transaction, name, mode) {
      await (mode ? takeSharedLock : takeLock)(transaction, { name });
    },
    fold: foldInPostgres,
    naturalOrder: (text) => sql`(${text} collate natural_order)`,
    deferReferences: (transaction) => sql`set constraints all deferred`.execute(transaction),
    snapshot: (run) => read.transaction().setIsolationLevel('repeatable read').execute(run),
    async *scan(snapshot, table) {
      await sql`declare scan cursor for select * from ${sql.table(table)}`.execute(snapshot);
      for (;;) {
        const { rows } = await sql<Row>`fetch ${sql.lit(SCAN_BATCH)} from scan`.execute(snapshot);
        if (rows.length === 0) break;
        yield rows;
      }
      await sql`close scan`.execute(snapshot);
    },
    async foreignKeys(db) {
      const keys = sql<ForeignKey>`
        select tables.relname as "table", targets.relname as target
        from pg_class as tables
        left join pg_constraint as keys on keys.conrelid = tables.oid and keys.contype = 'f'
        left join pg_class as targets on targets.oid = keys.confrelid
        where tables.relkind = 'r' and tables.relpersistence = 'p'
          and tables.relnamespace = current_schema()::text::regnamespace`;
      return (await keys.execute(db)).rows;
    },
    // Autovacuum keeps its statistics.
    informPlanner: async () => {},
    async close() {
      await Promise.all([read.destroy(), write.destroy()]);
    },
  };
  await write.transaction().execute(async (transaction) => {
    await database.lock(transaction, 'collation');
    await sql`create collation if not exists natural_order (provider = icu, locale = 'und-u-kn-true')`.execute(
      transaction,
    );
  });
  return database;
}

/** Unlike psql, the driver verifies the certificate under `sslmode=require`, which surprises whoever copies a URL. */
function adviceFor(error: unknown): string {
  if (!/CERT|UNABLE_TO_VERIFY/.test(codeOf(error))) return '';
  return (
    " Here sslmode=require also verifies the server's certificate. Add sslrootcert=FILE with its authority," +
    ' or use sslmode=no-verify to encrypt without verifying.'
  );
}

export async function openDatabase({ DATABASE_URL, DATA_DIR }: Settings): Promise<Database> {
  try {
    return await (DATABASE_URL ? openPostgres(DATABASE_URL) : openSqlite(DATA_DIR));
  } catch (error) {
    const setting = DATABASE_URL ? 'DATABASE_URL' : `DATA_DIR (${DATA_DIR})`;
    throw new StartupError(
      `The database at ${setting} cannot be opened: ${messageOf(error)}.${adviceFor(error)}`,
      {
        cause: error,
      },
    );
  }
}
