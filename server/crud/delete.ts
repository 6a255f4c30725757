import type { Resource } from '@/schema/resource';
import type { AnyRow, Values } from '@/schema/row';
import { chunksOf } from '@server/platform/database/chunks';
import { untyped } from '@server/platform/database/database';
import { bit, tableName } from '@server/platform/database/tables';
import { discardPhotos } from '@server/platform/photos/photos';
import { Refusal } from '@server/platform/refusal';
import { recordAudits, type FieldChange } from './audit';
import { decodeLabel } from './codec';
import { deleteColumns, loadStored, nextVersion, updateColumns } from './columns';
import { checkUnique, requirePlanRoom } from './constraints';
import { seeingHidden } from './hidden-rows';
import { hooksOf, type Hooks } from './hooks';
import { hydrate } from './hydrate';
import { authoriseRow } from './read';
import type { Reader } from './reader';
import { referencesThat, type Relation } from './relations';
import { businessRows, businessTable, deleteFrom, hasRows, isIn, where, type RowQuery } from './rows';
import { reassign } from './store';
import { inBatches, type Work } from './work';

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
 * Deletes rows that are in use, but archives those that have history, and answers with the ids of these. Each
 * reference to them does as its `onDelete` says. It checks no right.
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
    const rows = await rowsForHook(work, resource, ids, 'afterRemove');
    const kept = keep || resource.alwaysArchives ? new Set(ids) : await findKept(work, resource, ids);
    const erased = ids.filter((id) => !kept.has(id));
    await work.announcements.addNow(resource, 'deleted', ids);
    await releaseAssigned(work, resource, ids);
    await deleteDependents(work, resource, erased, { forget });
    await erase(work, resource, erased, forget);
    await setArchived(work, resource, [...kept], true);
    await deleteDependents(work, resource, [...kept], { keep: true });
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
      const archiving = await lastArchiving(work, resource, row.id);
      if (archiving) {
        await reclaimAssigned(work, resource, row, archiving.at);
        await restoreDependents(work, resource, row.id, archiving.at);
      }
      for (const hooks of hooksOf(work.services, resource)) await hooks.afterRestore?.(work, row);
    }
  });
}

/** Whole rows are slow to load, so they are loaded only for a hook that takes them. */
async function rowsForHook(
  work: Work,
  resource: Resource,
  ids: string[],
  name: keyof Hooks,
): Promise<AnyRow[]> {
  const isHooked = hooksOf(work.services, resource).some((hooks) => hooks[name]);
  return isHooked ? hydrate(work, resource, await loadStored(work, resource, ids)) : [];
}

/** The rows in use that refer to any of the ids. */
function referrers(work: Work, { owner, name }: Relation, ids: string[]): RowQuery {
  return businessRows(work, owner).where(isIn(name, ids)).where('archived', '=', 0);
}

/**
 * Those of the ids that must be archived rather than erased: a row that stays refers to them, or a hook says so.
 * `above` are the rows whose deletion led here, so that references that go round in a circle end.
 */
export async function findKept(
  work: Work,
  resource: Resource,
  ids: string[],
  above: string[] = [],
): Promise<Set<string>> {
  for (const relation of referencesThat(resource, 'refuse')) {
    if (await hasRows(referrers(work, relation, ids)))
      throw new Refusal({ code: 'stillInUse', params: { entity: relation.owner.name } });
  }
  const kept = new Set<string>();
  for (const { owner, name } of referencesThat(resource, 'archive', 'refuse')) {
    const own = businessRows(seeingHidden(work), resource).select('id as ownId').where(isIn('id', ids));
    const referring = businessRows(seeingHidden(work), owner).select('id').whereRef(name, '=', 'own.ownId');
    const found = await untyped(work.db)
      .selectFrom(own.as('own'))
      .select('ownId')
      .where(where.exists(referring))
      .execute();
    for (const { ownId } of found) kept.add(ownId as string);
  }
  for (const { owner, name } of referencesThat(resource, 'delete')) {
    const going = new Set([...above, ...ids]);
    const all = await businessRows(work, owner)
      .select(['id', 'archived', name])
      .where(isIn(name, ids))
      .execute();
    const stays = (row: Values): boolean => row.archived === 1 || going.has(row.id as string);
    for (const dependents of chunksOf(all)) {
      const open = dependents.filter((row) => !stays(row)).map(({ id }) => id as string);
      const staying = await findKept(work, owner, open, [...going]);
      for (const row of dependents)
        if (stays(row) || staying.has(row.id as string)) kept.add(row[name] as string);
    }
  }
  for (const row of await rowsForHook(work, resource, ids, 'hasHistory')) {
    for (const hooks of hooksOf(work.services, resource))
      if (!kept.has(row.id) && (await hooks.hasHistory?.(work, row))) kept.add(row.id);
  }
  return kept;
}

async function deleteDependents(
  work: Work,
  resource: Resource,
  ids: string[],
  options: DeleteOptions,
): Promise<void> {
  for (const relation of ids.length > 0 ? referencesThat(resource, 'delete') : []) {
    const dependents = await referrers(work, relation, ids).select('id').execute();
    await deleteRows(
      work,
      relation.owner,
      dependents.map(({ id }) => id as string),
      options,
    );
  }
}

/** Brings back the rows that were archived with this one, and not those that were archived before it. */
async function restoreDependents(
  work: Work,
  resource: Resource,
  id: string,
  archivedAt: number,
): Promise<void> {
  for (const { owner, name } of referencesThat(resource, 'delete')) {
    const archivedThen = businessTable(work, 'auditEntries')
      .select('rowId')
      .where(where.and({ resource: owner.name, action: 'archived', at: archivedAt }))
      .whereRef('rowId', '=', `${tableName(owner.name)}.id`);
    const stored = await businessRows(work, owner)
      .selectAll()
      .where(name, '=', id)
      .where(where.exists(archivedThen))
      .execute();
    await restoreRows(work, owner, await hydrate(work, owner, stored));
  }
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

/** Many-to-many links need no release: they stay stored, and are hidden while either side is archived. */
async function releaseAssigned(work: Work, resource: Resource, ids: string[]): Promise<void> {
  for (const { owner, name } of referencesThat(resource, 'clear')) {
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
async function reclaimAssigned(
  work: Work,
  resource: Resource,
  row: AnyRow,
  archivedAt: number,
): Promise<void> {
  for (const { owner, name } of referencesThat(resource, 'clear')) {
    const entries = await businessTable(work, 'auditEntries')
      .select(['rowId', 'at', 'changes'])
      .where(isIn('rowId', businessRows(work, owner).select('id').where(name, 'is', null)))
      .where('resource', '=', owner.name)
      .where('at', '>=', archivedAt)
      .orderBy('at')
      .orderBy('id')
      .execute();
    const released = new Set<string>();
    for (const { rowId, at, changes } of entries) {
      const change = (JSON.parse(changes as string) as FieldChange[]).find(({ field }) => field === name);
      if (change?.from === row.id && at === archivedAt) released.add(rowId as string);
      else if (change) released.delete(rowId as string);
    }
    const labels = { [row.id]: row.label };
    await reassign(work, owner, [...released], { name, to: row.id, cause: row.id, labels });
  }
}
