import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type { Pool, PoolClient } from 'pg';
import { isKept } from './compiled';

/** Each connection holds a plan for each name, until it closes. */
const MOST_NAMES = 300;
const RUNS_BEFORE_NAMING = 10;
/** A statement with more parameters is about many rows, and worth planning each time. */
const FEW_PARAMETERS = 20;

const QUERY = /^\s*(select|insert|update|delete)\b/;
const CHANGE_OF_SCHEMA = /^\s*(create|alter|drop)\b/;

/**
 * The pool, with the driver told to prepare queries that run often. Planning is half of what a save costs PostgreSQL.
 * It may then use one plan for all values, which suits writes, since they find their rows by keys. The best plan for a
 * list depends on its filter, so among reads only the queries that are built once are prepared.
 */
export function withPreparedStatements(pool: Pool, use: 'read' | 'write'): PostgresPool {
  const names = new Map<string, string>();
  const runs = new Map<string, number>();
  let namesGiven = 0;

  function nameOf(text: string, { length }: unknown[]): string | undefined {
    // A prepared `select *` fails once its table has other columns.
    if (CHANGE_OF_SCHEMA.test(text)) names.clear();
    if (names.has(text) || names.size >= MOST_NAMES) return names.get(text);
    if (!isKept(text) && !(use === 'write' && length <= FEW_PARAMETERS && QUERY.test(text))) return undefined;
    const count = (runs.get(text) ?? 0) + 1;
    if (runs.size >= MOST_NAMES) runs.clear();
    runs.set(text, count);
    if (count >= RUNS_BEFORE_NAMING) names.set(text, `q${namesGiven++}`);
    return names.get(text);
  }

  const preparing = (client: PoolClient): PostgresPoolClient =>
    ({
      query: (text: string, values: unknown[]) => client.query({ name: nameOf(text, values), text, values }),
      release: (isBroken?: boolean) => client.release(isBroken),
    }) as unknown as PostgresPoolClient;
  return { connect: async () => preparing(await pool.connect()), end: () => pool.end() };
}
