import * as z from 'zod';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { can } from '@/schema/access';
import { canImport } from '@/schema/sheet-rights';
import { deleteRows } from '@server/crud/delete';
import { relationsTo } from '@server/crud/relations';
import { businessRows, businessTable } from '@server/crud/rows';
import { transact, type Work } from '@server/crud/work';
import { memberRoute, param } from '@server/platform/http/route';
import { notFound, Refusal } from '@server/platform/refusal';
import { canUndo, type StoredImport } from './past-imports';

/** A vehicle that the import added goes too, unless someone has since edited it or recorded anything for it. */
async function deleteIfUnused(work: Work, id: string): Promise<void> {
  const vehicle = await businessRows(work, vehicles)
    .select('version')
    .where('id', '=', id)
    .executeTakeFirst();
  if (vehicle?.version !== 1) return;
  for (const { owner, name, field } of relationsTo(vehicles)) {
    const referring = businessRows(work, owner).select('id').where(name, '=', id).limit(1);
    if (field.kind === 'reference' && (await referring.executeTakeFirst())) return;
  }
  await deleteRows(work, vehicles, [id]);
}

async function undoImport(work: Work, id: string): Promise<number> {
  const { db, actor, now } = work;
  if (!canImport(fuelLogs, actor)) throw new Refusal('forbidden');
  const imports = businessTable(work, 'imports').selectAll().$castTo<StoredImport>();
  const stored = await imports.where('id', '=', id).executeTakeFirstOrThrow(notFound);
  if (!canUndo(stored))
    throw new Refusal('cannotUndoImport', { status: stored.undoneAt === null ? 400 : 404 });

  const logs = await businessRows(work, fuelLogs)
    .select('id')
    .where('importId', '=', id)
    .orderBy('id')
    .execute();
  const referred = await deleteRows(
    work,
    fuelLogs,
    logs.map((log) => log.id as string),
    { forget: true },
  );
  // The engine would archive these, but an archived log would still count in every figure.
  if (referred.length > 0)
    throw new Refusal({ code: 'importInUse', params: { logs: referred.length } }, { status: 409 });
  // The ledgers run again while their vehicles are still there.
  await work.settle();
  const addedIds = can(vehicles, actor, 'delete') ? (JSON.parse(stored.addedIds) as string[]) : [];
  for (const vehicleId of addedIds) await deleteIfUnused(work, vehicleId);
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
