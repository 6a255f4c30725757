import { createHash } from 'node:crypto';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import { editedRows } from '@server/crud/audit';
import { encodeValues } from '@server/crud/codec';
import type { Reader } from '@server/crud/reader';
import { businessRows, businessTable, isIn } from '@server/crud/rows';
import type { Work } from '@server/crud/work';

/* A file that is sent again must add nothing, although its rows have since been edited or archived. */

declare module '@server/platform/database/tables' {
  interface Tables {
    /** Which stored row each row of a file became. */
    importedRows: { businessId: string; resource: string; contentHash: string; rowId: string };
  }
}

/** The hash of a row as its file has it, with labels for references. It is stored, so the recipe must not change. */
export function contentHash(values: Values): string {
  const named = Object.keys(values)
    .sort()
    .map((name) => [name, values[name]]);
  return createHash('sha256').update(JSON.stringify(named)).digest('base64url');
}

/** A row that has been deleted for good may be imported again: that is how a wrong import is mended. */
export async function importedHashes(reader: Reader, resource: Resource): Promise<Set<string>> {
  const found = await businessTable(reader, 'importedRows')
    .select('contentHash')
    .where('resource', '=', resource.name)
    .where(isIn('rowId', businessRows(reader, resource).select('id')))
    .execute();
  return new Set(found.map((row) => row.contentHash as string));
}

export async function rememberRow(
  { db, actor }: Work,
  resource: Resource,
  row: { id: string; contentHash: string },
): Promise<void> {
  await db
    .insertInto('importedRows')
    .values({
      businessId: actor.business.id,
      resource: resource.name,
      contentHash: row.contentHash,
      rowId: row.id,
    })
    .onConflict((conflict) =>
      conflict.columns(['businessId', 'resource', 'contentHash']).doUpdateSet({ rowId: row.id }),
    )
    .execute();
}

/**
 * What a file's row is compared with: each row in use, and each imported row as it first was, rebuilt from its history.
 * This finds the duplicates that the hash misses, as in a file with other columns.
 */
export async function knownColumns(reader: Reader, resource: Resource, names: string[]): Promise<Values[]> {
  const stored: Values[] = await businessRows(reader, resource)
    .select(['id', 'archived', ...names])
    .execute();
  const byId = new Map(stored.map((row) => [row.id, row]));
  const imported = (await editedRows(reader, resource)).filter(({ wasImported }) => wasImported);
  const originals = imported.map(({ id, changes }) => {
    const first = Object.fromEntries(changes.toReversed().map(({ field, from }) => [field, from]));
    return { ...byId.get(id), ...encodeValues(resource, first) };
  });
  return [...stored.filter(({ archived }) => !archived), ...originals];
}
