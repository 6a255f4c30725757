import { join } from 'node:path';
import {
  DummyDriver,
  Kysely,
  PostgresQueryCompiler,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type QueryResult,
} from 'kysely';
import type { Services } from '@server/platform/services';
import { FairShare } from '@server/platform/workers/fair-share';
import type { Db } from './database';
import { SQLITE_FILE } from './dialects';

/** Of the ten connections that read PostgreSQL, four are always left for short reads. */
const connections = new FairShare(6, 3);

async function runLong(
  { database, workers, settings }: Services,
  owner: string,
  query: CompiledQuery,
): Promise<unknown[]> {
  if (database.kind === 'postgres')
    return (await connections.run(owner, () => database.read.executeQuery(query))).rows;
  const file = join(settings.DATA_DIR, SQLITE_FILE);
  const order = { file, sql: query.sql, parameters: [...query.parameters] };
  return workers.run('read-sqlite', order, { owner, pool: 'queries' });
}

/**
 * Like `database.read`, for queries that may go through many rows. Businesses take turns at them, and on SQLite they
 * run in worker threads. Each query stands alone: there are no transactions.
 */
export function longReads(services: Services, businessId: string): Db {
  const { kind, read } = services.database;
  const connection = {
    executeQuery: async <Row>(query: CompiledQuery): Promise<QueryResult<Row>> => ({
      rows: (await runLong(services, businessId, query)) as Row[],
    }),
  } as DatabaseConnection;
  return new Kysely({
    dialect: {
      createDriver: () => Object.assign(new DummyDriver(), { acquireConnection: async () => connection }),
      createAdapter: () => read.getExecutor().adapter,
      createQueryCompiler: () => new (kind === 'postgres' ? PostgresQueryCompiler : SqliteQueryCompiler)(),
      createIntrospector: () => read.introspection,
    },
  });
}
