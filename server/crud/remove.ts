import { sql } from 'kysely';
import type { Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';
import { tableName } from '@server/platform/database/tables';
import { discardPhotos } from '@server/platform/photos/photos';
import { recordAudit } from './audit';
import { requirePlanRoom, requireUnique } from './constraints';
import { hooksOf } from './hooks';
import { authoriseRow } from './read';
import { isAssignment, relationsTo } from './relations';
import { businessRows, deleteFrom, updateRows } from './rows';
import { reassign } from './store-row';
import type { Work } from './work';

async function hasHistory(work: Work, resource: Resource, row: AnyRow): Promise<boolean> {
  for (const relation of relationsTo(resource)) {
    if (relation.field.kind === 'links' || isAssignment(relation)) continue;
    const referring = businessRows(work, relation.owner)
      .select('id')
      .where(relation.name, '=', row.id)
      .limit(1);
    if (await referring.executeTakeFirst()) return true;
  }
  for (const hooks of hooksOf(work.services, resource)) {
    if (await hooks.hasHistory?.(work, row)) return true;
  }
  return false;
}

async function releaseAssigned(work: Work, resource: Resource, id: string): Promise<void> {
  for (const relation of relationsTo(resource)) {
    if (relation.field.kind === 'links' || !isAssignment(relation)) continue;
    const assigned = await businessRows(work, relation.owner)
      .select('id')
      .where(relation.name, '=', id)
      .execute();
    const ids = assigned.map((stored) => stored.id as string);
    await reassign(work, relation.owner, ids, { name: relation.name, to: null, cause: id });
  }
}

async function setArchived(work: Work, resource: Resource, id: string, archived: boolean): Promise<void> {
  await updateRows(work, resource)
    .set({ archived: archived ? 1 : 0, version: sql`version + 1`, updatedAt: work.now })
    .where('id', '=', id)
    .execute();
  await recordAudit(work, resource, id, archived ? 'archived' : 'restored');
}

async function erase(work: Work, resource: Resource, row: AnyRow): Promise<void> {
  await deleteFrom(work, tableName(resource.name)).where('id', '=', row.id).execute();
  const photos = await deleteFrom(work, 'photos')
    .where('rowId', '=', row.id)
    .where('resource', '=', resource.name)
    .returning('id')
    .execute();
  work.afterCommit(() =>
    discardPhotos(
      work.services,
      photos.map(({ id }) => id as string),
    ),
  );
  await recordAudit(work, resource, row.id, 'deleted', {
    changes: [{ field: resource.title[0], from: row.label, to: null }],
  });
}

/**
 * Archives a row that has history or is to be kept, and deletes any other. It checks no right, and says whether
 * it archived.
 */
export async function retireRow(
  work: Work,
  resource: Resource,
  row: AnyRow,
  { keep = false } = {},
): Promise<boolean> {
  if (row.archived) return true;
  await work.announcements.addNow(resource, 'deleted', [row.id]);
  await releaseAssigned(work, resource, row.id);
  const archived = keep || (await hasHistory(work, resource, row));
  await (archived ? setArchived(work, resource, row.id, true) : erase(work, resource, row));
  for (const hooks of hooksOf(work.services, resource)) await hooks.afterRemove?.(work, row, archived);
  return archived;
}

export async function removeRow(work: Work, resource: Resource, id: string): Promise<{ archived: boolean }> {
  return { archived: await retireRow(work, resource, await authoriseRow(work, resource, 'delete', id)) };
}

/** Brings an archived row back, if its unique values are still free and the plan has room. It checks no right. */
export async function reviveRow(work: Work, resource: Resource, row: AnyRow): Promise<void> {
  if (!row.archived) return;
  await requireUnique(work, resource, row.id, row);
  await requirePlanRoom(work, resource);
  await setArchived(work, resource, row.id, false);
  work.announcements.add(resource, 'created', [row.id]);
  for (const hooks of hooksOf(work.services, resource)) await hooks.afterRestore?.(work, row);
}

export async function restoreRow(work: Work, resource: Resource, id: string): Promise<void> {
  await reviveRow(work, resource, await authoriseRow(work, resource, 'delete', id));
}
