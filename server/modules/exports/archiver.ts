import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { sql, type SqlBool } from 'kysely';
import type { Language } from '@/domain/preferences';
import type { Values } from '@/schema/row';
import type { SheetReader } from '@server/crud/export/resource-sheet';
import type { RowQuery } from '@server/crud/rows';
import type { Advance } from '@server/platform/sheets/progress';

export interface Archiver extends SheetReader {
  language: Language;
  advance: Advance;
}

const BATCH_ROWS = 200;

/** The rows of a table that no resource declares, a few at a time, in the order of a unique key. */
export async function* tableBatches(rows: RowQuery, key: readonly string[]): AsyncGenerator<Values[]> {
  const first = key.reduce((query, column) => query.orderBy(column), rows.selectAll().limit(BATCH_ROWS));
  for (let query = first; ; await yieldToRequests()) {
    const batch: Values[] = await query.execute();
    yield batch;
    const last = batch[BATCH_ROWS - 1];
    if (!last) return;
    const values = sql.join(key.map((column) => last[column]));
    query = first.where(sql<SqlBool>`(${sql.join(key.map((column) => sql.ref(column)))}) > (${values})`);
  }
}
