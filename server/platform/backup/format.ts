import * as z from 'zod';
import type { Database, Db } from '@server/platform/database/database';
import { appliedMigrations, tablesMadeBy } from '@server/platform/database/migrate';

/**
 * A backup is a gzipped tar that either database can be restored from. In order, it holds:
 * `manifest.json`; `tables/<table>/<part>.json`, each a list of rows; `photos/<id>.jpg`, `.pdf` or `.xml`; and `end.json`.
 */
export const FORMAT_VERSION = 2;

export const manifestValidator = z.object({
  application: z.literal('tanqueo'),
  format: z.int(),
  createdAt: z.string(),
  migrations: z.array(z.string()),
});

export interface BackupCounts {
  rows: number;
  photos: number;
}

/** Our own tables, each after those that it refers to. */
export async function tablesInOrder(database: Database, db: Db): Promise<string[]> {
  const own = await tablesMadeBy(await appliedMigrations(database, db));
  const keys = (await database.foreignKeys(db)).filter(({ table }) => own.has(table));
  const [visited, ordered] = [new Set<string>(), new Set<string>()];
  const visit = (name: string): void => {
    if (visited.has(name)) return;
    visited.add(name);
    for (const { table, target } of keys) if (table === name && target) visit(target);
    ordered.add(name);
  };
  for (const name of keys.map(({ table }) => table).sort()) visit(name);
  return [...ordered];
}
