import { sql } from 'kysely';
import type { Db } from './database';

interface Index {
  tbl: string;
  idx: string;
  columns: string;
  isUnique: number;
  isPartial: number;
}

const BUSINESSES = 100;
const ROWS = BUSINESSES * 1_000_000;
const ROWS_OF_A_PARTIAL_INDEX = ROWS / 100;

/** How many times fewer rows are left once a column's value is known. */
function selectivityOf(column: string): number {
  if (column === 'businessId') return BUSINESSES;
  if (column === 'id') return ROWS;
  return /(Id|Key|Hash)$/.test(column) ? 1000 : 10;
}

/** In the format of `sqlite_stat1`: the index's rows, and then how many share each longer prefix of its columns. */
function statOf({ columns, isUnique, isPartial }: Index): string {
  let rows = isPartial ? ROWS_OF_A_PARTIAL_INDEX : ROWS;
  const counts = [rows, ...columns.split(',').map((name) => (rows = Math.ceil(rows / selectivityOf(name))))];
  return [...(isUnique ? counts.with(-1, 1) : counts), 'noskipscan'].join(' ');
}

/**
 * Without statistics SQLite takes a business to have ten rows in each table, and reads them all rather than look up
 * two by id. Measured ones would be stale after any large import. So it is told that every business is large, and
 * plans alike for three vans and for a million logs.
 */
export async function assumeLargeTables(write: Db): Promise<void> {
  await write.transaction().execute(async (db) => {
    const { rows: indexes } = await sql<Index>`
      select tables.name as tbl, indexes.name as idx, indexes."unique" as "isUnique", indexes.partial as "isPartial",
        (select group_concat(name order by seqno) from pragma_index_info(indexes.name)) as columns
      from sqlite_master as tables, pragma_index_list(tables.name) as indexes
      where tables.type = 'table' order by idx`.execute(db);
    const wanted = indexes.map((index) => ({ tbl: index.tbl, idx: index.idx, stat: statOf(index) }));
    const known = await sql`select tbl, idx, stat from sqlite_stat1 order by idx`
      .execute(db)
      .catch(() => undefined);
    if (JSON.stringify(known?.rows) === JSON.stringify(wanted)) return;

    // Making the table anew is a change of schema, which has every other connection read it again.
    await sql`drop table if exists sqlite_stat1`.execute(db);
    await sql`analyze sqlite_master`.execute(db);
    for (const { tbl, idx, stat } of wanted)
      await sql`insert into sqlite_stat1 values (${tbl}, ${idx}, ${stat})`.execute(db);
    await sql`analyze sqlite_master`.execute(db);
  });
}
