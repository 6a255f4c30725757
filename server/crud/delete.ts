import type { Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';
import { untyped } from '@server/platform/database/database';
import { bit } from '@server/platform/database/tables';
import { discardPhotos } from '@server/platform/photos/photos';
import { recordAudits, type FieldChange } from './audit';
import { decodeLabel } from './codec';
import { deleteColumns, loadStored, nextVersion, updateColumns } from './columns';
import { checkUnique, requirePlanRoom } from './constraints';
import { hooksOf } from './hooks';
import { hydrate } from './hydrate';
import { authoriseRow } from './read';
import type { Reader } from './reader';
import { isAssignment, relationsTo, type Relation } from './relations';
import { businessRows, businessTable, deleteFrom, isIn, where } from './rows';
import { inBatches, type Work } from './work';
import { reassign } from './write';

interface DeleteOptions {
  /** Archives even the rows that could be deleted. */
  keep?: boolean;
  /** A deleted row's history goes with it, as if it had never been created. */
  forget?: boolean;
}

/** A request's delete of one row. */
export async function deleteRow(work: Work, resource: Resource, id: string): Promise<{ archived: boolean }> {
  const row = await authoriseRow(work, resource, 'delete', id);
  return { archived: row.archived || (await deleteRows(work, resource, [id])).length > 0 };
}

/**
 * Deletes rows that are in use, but archives those that have history, and answers with the ids of these. It checks
 * no right.
 */
export async function deleteRows(
  work: Work,
  resource: Resource,
  allIds: readonly string[],
  { keep, forget }: DeleteOptions = {},
): Promise<string[]> {
  const hooks = hooksOf(work.services, resource);
  const archivedIds: string[] = [];
  await inBatches(work, allIds, async (ids) => {
    // Whole rows are slow to load, and only hooks need them.
    const isHooked = hooks.some((hook) => hook.hasHistory ?? hook.afterRemove);
    const rows = isHooked ? await hydrate(work, resource, await loadStored(work, resource, ids)) : [];
    await work.announcements.addNow(resource, 'deleted', ids);
    await releaseAssigned(work, resource, ids);

    const kept = keep ? new Set(ids) : await findReferred(work, resource, ids);
    for (const row of rows) {
      for (const hook of hooks)
        if (!kept.has(row.id) && (await hook.hasHistory?.(work, row))) kept.add(row.id);
    }
    await setArchived(work, resource, [...kept], true);
    await erase(
      work,
      resource,
      ids.filter((id) => !kept.has(id)),
      forget,
    );
    for (const row of rows) for (const hook of hooks) await hook.afterRemove?.(work, row, kept.has(row.id));
    archivedIds.push(...kept);
  });
  return archivedIds;
}

/** Brings rows back with their assignments, if their unique values are free and the plan has room. It checks no right. */
export function restoreRows(work: Work, resource: Resource, rows: readonly AnyRow[]): Promise<void> {
  const archived = rows.filter((row) => row.archived);
  return inBatches(work, archived, async (batch) => {
    await checkUnique(
      work,
      resource,
      batch.map((row) => ({ id: row.id, values: row })),
    );
    await requirePlanRoom(work, resource, batch.length);
    await setArchived(
      work,
      resource,
      batch.map(({ id }) => id),
      false,
    );
    for (const row of batch) {
      await reclaimAssigned(work, resource, row);
      for (const hooks of hooksOf(work.services, resource)) await hooks.afterRestore?.(work, row);
    }
  });
}

/** Those of the ids that another row refers to, other than as an assignment. */
async function findReferred(work: Work, resource: Resource, ids: string[]): Promise<Set<string>> {
  const referred = new Set<string>();
  for (const relation of relationsTo(resource)) {
    if (relation.field.kind === 'links' || isAssignment(relation)) continue;
    const own = businessRows(work, resource).select('id as ownId').where(isIn('id', ids));
    const referring = businessRows(work, relation.owner)
      .select('id')
      .whereRef(relation.name, '=', 'own.ownId');
    const found = await untyped(work.db)
      .selectFrom(own.as('own'))
      .select('ownId')
      .where(where.exists(referring))
      .execute();
    for (const { ownId } of found) referred.add(ownId as string);
  }
  return referred;
}

async function setArchived(work: Work, resource: Resource, ids: string[], archived: boolean): Promise<void> {
  if (ids.length === 0) return;
  const changes = (await loadStored(work, resource, ids)).map((stored) => ({
    stored,
    columns: { archived: bit(archived), ...nextVersion(work, stored) },
  }));
  await updateColumns(work, resource, changes, archived ? 'deleted' : 'created');
  const action = archived ? 'archived' : 'restored';
  await recordAudits(
    work,
    resource,
    ids.map((rowId) => ({ rowId, action })),
  );
}

async function erase(work: Work, resource: Resource, ids: string[], forget = false): Promise<void> {
  if (ids.length === 0) return;
  const rows = await deleteColumns(work, resource, ids);
  const isTheirs = where.and([isIn('rowId', ids), where('resource', '=', resource.name)]);
  const photos = await deleteFrom(work, 'photos').where(isTheirs).returning('id').execute();
  const photoIds = photos.map(({ id }) => id as string);
  work.afterCommit(() => discardPhotos(work.services, photoIds));
  if (forget) return void (await deleteFrom(work, 'auditEntries').where(isTheirs).execute());
  const entries = rows.map((stored) => ({
    rowId: stored.id as string,
    action: 'deleted' as const,
    changes: [{ field: resource.title[0], from: decodeLabel(resource, stored), to: null }],
  }));
  await recordAudits(work, resource, entries);
}

/** The references that assign other rows to this resource's, as a vehicle is assigned to a fleet. */
function assignmentsTo(resource: Resource): Relation[] {
  return relationsTo(resource).filter(
    (relation) => relation.field.kind !== 'links' && isAssignment(relation),
  );
}

/** Many-to-many links need no release: they stay stored, and are hidden while either side is archived. */
async function releaseAssigned(work: Work, resource: Resource, ids: string[]): Promise<void> {
  for (const { owner, name } of assignmentsTo(resource)) {
    const assigned = await businessRows(work, owner).select(['id', name]).where(isIn(name, ids)).execute();
    for (const cause of new Set(assigned.map((row) => row[name] as string))) {
      const released = assigned.filter((row) => row[name] === cause).map(({ id }) => id as string);
      await reassign(work, owner, released, { name, to: null, cause });
    }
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
