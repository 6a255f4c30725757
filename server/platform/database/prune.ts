import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { sql, type Expression } from 'kysely';
import type { Db } from './database';
import type { Tables } from './tables';

const ROWS_A_STATEMENT = 500;

/** Deletes the rows that pass `isOld`, a few hundred at a time, so that no writer waits long. `key` is the table's. */
export async function pruneRows<Table extends keyof Tables>(
  db: Db,
  table: Table,
  key: readonly (keyof Tables[Table] & string)[],
  isOld: Expression<unknown>,
  signal?: AbortSignal,
): Promise<void> {
  const columns = sql.join(key.map((name) => sql.ref(name)));
  const old = sql`select ${columns} from ${sql.table(table)} where ${isOld} limit ${ROWS_A_STATEMENT}`;
  const deletion = sql`delete from ${sql.table(table)} where (${columns}) in (${old})`;
  while (!signal?.aborted) {
    const { numAffectedRows = 0 } = await deletion.execute(db);
    if (numAffectedRows < ROWS_A_STATEMENT) return;
    await yieldToRequests();
  }
}
