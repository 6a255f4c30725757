import type { Reader } from '@server/crud/reader';

/** A month of a business, with the count of the writes that have changed its sums: see `REVISION`. */
export interface Month {
  month: string;
  revision: number;
}

/** Some 20 MB. */
const MOST_ROWS = 150_000;

interface Memory {
  /** The one that was used longest ago comes first. */
  entries: Map<string, { revision: number; rows: readonly unknown[] }>;
  size: number;
}

const memories = new WeakMap<object, Memory>();

function forget(memory: Memory, key: string): void {
  const entry = memory.entries.get(key);
  if (entry) memory.size -= entry.rows.length + 1;
  memory.entries.delete(key);
}

/**
 * Rows that depend on nothing but a business's logs of one month. They are worked out again once any server has changed
 * that month. The revision must have been read first: rows that are newer than it do no harm, since it is then out of date.
 */
export async function remember<Row>(
  { services, actor }: Reader,
  { month, revision }: Month,
  name: string,
  workOut: () => Promise<Row[]>,
): Promise<Row[]> {
  const memory: Memory = memories.get(services.database) ?? { entries: new Map(), size: 0 };
  memories.set(services.database, memory);
  const key = `${actor.business.id} ${month} ${name}`;
  const known = memory.entries.get(key);
  const rows = known?.revision === revision ? (known.rows as Row[]) : await workOut();
  forget(memory, key);
  memory.entries.set(key, { revision, rows });
  memory.size += rows.length + 1;
  for (const oldest of memory.entries.keys()) {
    if (memory.size <= MOST_ROWS) break;
    forget(memory, oldest);
  }
  return rows;
}
