import { setImmediate as nextTurn } from 'node:timers/promises';
import * as z from 'zod';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { can } from '@/schema/access';
import { canImport } from '@/schema/sheet-rights';
import { findRow } from '@server/crud/read';
import { relationsTo } from '@server/crud/relations';
import { retireRow } from '@server/crud/remove';
import { businessRows, businessTable, deleteFrom, isIn } from '@server/crud/rows';
import { transact, type Work } from '@server/crud/work';
import type { StoredLog } from '@server/modules/fuel-logs/log-table';
import { scheduleRebuild } from '@server/modules/fuel-logs/rebuild-figures';
import { countOut } from '@server/modules/fuel-logs/roll-ups';
import { chunksOf } from '@server/platform/database/chunks';
import { tableName } from '@server/platform/database/tables';
import { memberRoute, param } from '@server/platform/http/route';
import { discardPhotos } from '@server/platform/photos/photos';
import { notFound, Refusal } from '@server/platform/refusal';
import { canUndo, type StoredImport } from './past-imports';

const ROWS_IN_A_TURN = 1000;

/** With their history, and any photos that corrections have added. */
async function eraseLogs(work: Work, ids: string[]): Promise<void> {
  await work.announcements.addNow(fuelLogs, 'deleted', ids);
  const erased = deleteFrom(work, tableName(fuelLogs.name)).where(isIn('id', ids)).returningAll();
  for (const log of await erased.$castTo<StoredLog>().execute()) countOut(work, log);
  await deleteFrom(work, 'auditEntries').where(isIn('rowId', ids)).execute();
  const photos = await deleteFrom(work, 'photos').where(isIn('rowId', ids)).returning('id').execute();
  const photoIds = photos.map(({ id }) => id as string);
  work.afterCommit(() => discardPhotos(work.services, photoIds));
}

/** A vehicle that the import added goes too, unless someone has since edited it or recorded anything for it. */
async function removeIfUnused(work: Work, id: string): Promise<void> {
  const vehicle = await findRow(work, vehicles, businessRows(work, vehicles), id);
  if (vehicle?.version !== 1) return;
  for (const { owner, name, field } of relationsTo(vehicles)) {
    const referring = businessRows(work, owner).select('id').where(name, '=', id).limit(1);
    if (field.kind === 'reference' && (await referring.executeTakeFirst())) return;
  }
  await retireRow(work, vehicles, vehicle);
}

async function undoImport(work: Work, id: string): Promise<number> {
  const { db, actor, now } = work;
  if (!canImport(fuelLogs, actor)) throw new Refusal('forbidden');
  const imports = businessTable(work, 'imports').selectAll().$castTo<StoredImport>();
  const stored = await imports.where('id', '=', id).executeTakeFirstOrThrow(notFound);
  if (!canUndo(stored))
    throw new Refusal('cannotUndoImport', { status: stored.undoneAt === null ? 400 : 404 });

  const logs = await db
    .selectFrom('fuelLogs')
    .select(['id', 'vehicleId'])
    .where('businessId', '=', actor.business.id)
    .where('importId', '=', id)
    .orderBy('id')
    .execute();
  for (const chunk of chunksOf(
    logs.map((log) => log.id),
    ROWS_IN_A_TURN,
  )) {
    await eraseLogs(work, chunk);
    await nextTurn();
  }
  for (const vehicleId of new Set(logs.map((log) => log.vehicleId))) {
    scheduleRebuild(work, vehicleId);
    await work.settle();
    await nextTurn();
  }
  const addedIds = can(vehicles, actor, 'delete') ? (JSON.parse(stored.addedIds) as string[]) : [];
  for (const vehicleId of addedIds) await removeIfUnused(work, vehicleId);
  await db
    .updateTable('imports')
    .set({ undoneAt: now, undoneBy: actor.userId })
    .where('businessId', '=', actor.business.id)
    .where('id', '=', id)
    .execute();
  return logs.length;
}

export const undoRoute = memberRoute({
  method: 'DELETE',
  path: '/import/:id',
  summary: 'Undo an import of fuel logs: delete them all, corrected or not, and work the figures out again',
  permits: (actor) => canImport(fuelLogs, actor),
  response: z.object({ removed: z.int() }),
  handle: async (call) => ({
    data: { removed: await transact(call, (work) => undoImport(work, param(call, 'id'))) },
  }),
});
