import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type { Pool, PoolClient } from 'pg';
import { isKept } from './compiled';

/** Each connection holds a plan for each name, until it closes. */
const MOST_NAMES = 200;
const RUNS_BEFORE_NAMING = 10;

/** The pool, with the driver told to prepare the queries that are built once and run often. */
export function withPreparedStatements(pool: Pool): PostgresPool {
  const names = new Map<string, string>();
  const runs = new Map<string, number>();
  function nameOf(text: string): string | undefined {
    if (names.has(text) || names.size >= MOST_NAMES || !isKept(text)) return names.get(text);
    const count = (runs.get(text) ?? 0) + 1;
    if (runs.size >= MOST_NAMES) runs.clear();
    runs.set(text, count);
    if (count >= RUNS_BEFORE_NAMING) names.set(text, `q${names.size}`);
    return names.get(text);
  }
  const preparing = (client: PoolClient): PostgresPoolClient =>
    ({
      query: (text: string, values: unknown[]) => client.query({ name: nameOf(text), text, values }),
      release: (isBroken?: boolean) => client.release(isBroken),
    }) as unknown as PostgresPoolClient;
  return { connect: async () => preparing(await pool.connect()), end: () => pool.end() };
}
