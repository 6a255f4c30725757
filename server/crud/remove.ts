import { sql } from 'kysely';
import type { Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';
import { tableName } from '@server/platform/database/tables';
import { discardPhotos } from '@server/platform/photos/photos';
import { recordAudit, type FieldChange } from './audit';
import { requirePlanRoom, requireUnique } from './constraints';
import { hooksOf } from './hooks';
import { authoriseRow } from './read';
import type { Reader } from './reader';
import { isAssignment, relationsTo, type Relation } from './relations';
import { businessRows, businessTable, deleteFrom, isIn, updateRows } from './rows';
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

/** The references that assign other rows to this resource's, as a vehicle is assigned to a fleet. */
function assignmentsTo(resource: Resource): Relation[] {
  return relationsTo(resource).filter(
    (relation) => relation.field.kind !== 'links' && isAssignment(relation),
  );
}

/** Many-to-many links need no release: they stay stored, and are hidden while either side is archived. */
async function releaseAssigned(work: Work, resource: Resource, id: string): Promise<void> {
  for (const relation of assignmentsTo(resource)) {
    const assigned = await businessRows(work, relation.owner)
      .select('id')
      .where(relation.name, '=', id)
      .execute();
    const ids = assigned.map((stored) => stored.id as string);
    await reassign(work, relation.owner, ids, { name: relation.name, to: null, cause: id });
  }
}

/** When a row was last archived, and by whom. */
export function lastArchiving(
  { db, actor }: Reader,
  resource: Resource,
  id: string,
): Promise<{ at: number; actorId: string } | undefined> {
  return db
    .selectFrom('auditEntries')
    .select(['at', 'actorId'])
    .where('businessId', '=', actor.business.id)
    .where('rowId', '=', id)
    .where('resource', '=', resource.name)
    .where('action', '=', 'archived')
    .orderBy('at', 'desc')
    .orderBy('id', 'desc')
    .executeTakeFirst();
}

/** Takes back the rows that archiving released, as their history tells, unless they have been assigned since. */
async function reclaimAssigned(work: Work, resource: Resource, row: AnyRow): Promise<void> {
  const archiving = await lastArchiving(work, resource, row.id);
  if (!archiving) return;
  for (const { owner, name } of assignmentsTo(resource)) {
    const entries = await businessTable(work, 'auditEntries')
      .select(['rowId', 'at', 'changes'])
      .where(isIn('rowId', businessRows(work, owner).select('id').where(name, 'is', null)))
      .where('resource', '=', owner.name)
      .where('at', '>=', archiving.at)
      .orderBy('at')
      .orderBy('id')
      .execute();
    const released = new Set<string>();
    for (const { rowId, at, changes } of entries) {
      const change = (JSON.parse(changes as string) as FieldChange[]).find(({ field }) => field === name);
      if (change?.from === row.id && at === archiving.at) released.add(rowId as string);
      else if (change) released.delete(rowId as string);
    }
    const labels = { [row.id]: row.label };
    await reassign(work, owner, [...released], { name, to: row.id, cause: row.id, labels });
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

/** Brings a row back with its assignments, if its unique values are free and the plan has room. It checks no right. */
export async function reviveRow(work: Work, resource: Resource, row: AnyRow): Promise<void> {
  if (!row.archived) return;
  await requireUnique(work, resource, row.id, row);
  await requirePlanRoom(work, resource);
  await setArchived(work, resource, row.id, false);
  await reclaimAssigned(work, resource, row);
  work.announcements.add(resource, 'created', [row.id]);
  for (const hooks of hooksOf(work.services, resource)) await hooks.afterRestore?.(work, row);
}

export async function restoreRow(work: Work, resource: Resource, id: string): Promise<void> {
  await reviveRow(work, resource, await authoriseRow(work, resource, 'delete', id));
}
