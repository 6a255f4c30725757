import * as z from 'zod';
import { charges } from '@/resources/charges';
import { fuelLogs } from '@/resources/fuel-logs';
import { resourceNamed } from '@/resources/registry';
import { canImport } from '@/schema/access';
import { findKept } from '@server/crud/delete';
import { raise } from '@server/crud/hooks';
import type { Caller } from '@server/crud/reader';
import { businessRows, businessTable } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import type { StoredLog } from '@server/modules/fuel-logs/log-table';
import { scheduleRebuild } from '@server/modules/fuel-logs/rebuild-figures';
import { applyStagedSums, tallyStaged, type Sums } from '@server/modules/fuel-logs/roll-ups';
import { followLogImport } from '@server/modules/matching/follow-changes';
import { requireImportOpen } from '@server/modules/periods/guards';
import { memberRoute, param } from '@server/platform/http/route';
import { notFound, Refusal } from '@server/platform/refusal';
import { findGoing, hideCharges } from './charges/undo-charges';
import { canUndo, type StoredImport } from './past-imports';
import { changeStage, rowsAfter, STAGED, stageSums, withStage, type Step } from './staging';

/** What is known of an import's logs, from those that have been counted so far. */
interface Count {
  sums: Sums;
  /** What tells who sees each, and which charges it may have had. */
  logs: Pick<StoredLog, 'id' | 'vehicleId' | 'fleetId' | 'responsibleId' | 'occurredAt'>[];
  /** How many another record refers to. */
  referred: number;
}

async function requireUndoable(work: Work, id: string): Promise<StoredImport> {
  const imports = businessTable(work, 'imports').selectAll().$castTo<StoredImport>();
  const stored = await imports.where('id', '=', id).executeTakeFirstOrThrow(notFound);
  if (!canUndo(stored))
    throw new Refusal('cannotUndoImport', { status: stored.undoneAt === null ? 400 : 404 });
  if (!canImport(resourceNamed(stored.resource), work.actor)) throw new Refusal('forbidden');
  await requireImportOpen(work, id);
  return stored;
}

async function markUndone(work: Work, importId: string): Promise<void> {
  const { db, actor, now } = work;
  const { resource } = await requireUndoable(work, importId);
  raise(work, resourceNamed(resource), { type: 'import-undone', facts: { importId } });
  await db
    .updateTable('imports')
    .set({ undoneAt: now, undoneBy: actor.userId })
    .where('businessId', '=', actor.business.id)
    .where('id', '=', importId)
    .execute();
}

/** Counts the next few logs, and says whether there were any. */
async function countNext(work: Work, importId: string, count: Count): Promise<boolean> {
  const next = rowsAfter(work, fuelLogs, importId, work.actor.stagedImport?.countedTo ?? '');
  const logs = await next.selectAll().$castTo<StoredLog>().execute();
  const last = logs.at(-1);
  if (!last) return false;
  tallyStaged(count.sums, logs);
  const ids = logs.map(({ id }) => id);
  count.referred += (await findKept(work, fuelLogs, ids)).size;
  for (const { id, vehicleId, fleetId, responsibleId, occurredAt } of logs)
    count.logs.push({ id, vehicleId, fleetId, responsibleId, occurredAt });
  await changeStage(work, { countedTo: last.id });
  return true;
}

/** To whoever looks, this transaction is the whole undo. */
async function hideLogs(work: Work, importId: string, { logs }: Count): Promise<void> {
  await markUndone(work, importId);
  const theirs = businessRows(work, fuelLogs).where('importId', '=', importId);
  for (const { vehicleId } of await theirs.select('vehicleId').distinct().execute())
    scheduleRebuild(work, vehicleId as string);
  work.announcements.addRows(fuelLogs, 'deleted', logs);
  await work.announcements.address();
  await applyStagedSums(work, -1);
  await changeStage(work, { hidden: true });
  followLogImport(work, logs);
}

async function undoLogs(step: Step, importId: string): Promise<number> {
  const count: Count = { sums: new Map(), logs: [], referred: 0 };
  while (await step((work) => countNext(work, importId, count)));
  // The engine would archive these, but an archived log would still count in every figure.
  if (count.referred > 0)
    throw new Refusal({ code: 'importInUse', params: { logs: count.referred } }, { status: 409 });
  await stageSums(step, count.sums);
  await step((work) => hideLogs(work, importId, count));
  return count.logs.length;
}

async function undoCharges(step: Step, importId: string): Promise<number> {
  const going = await findGoing(step, importId);
  await step(async (work) => {
    await markUndone(work, importId);
    await hideCharges(work, importId, going);
  });
  return going.length;
}

function undoImport(caller: Caller, importId: string): Promise<number> {
  return withStage(caller, { importId, hidden: false }, async (step) => {
    const { resource } = await step((work) => requireUndoable(work, importId));
    return resource === charges.name ? undoCharges(step, importId) : undoLogs(step, importId);
  });
}

export const undoRoute = memberRoute({
  method: 'DELETE',
  path: '/import/:id',
  summary: 'Undo an import of fuel logs or charges: delete what only it brought, corrected or not',
  permits: (actor) => STAGED.some((resource) => canImport(resource, actor)),
  response: z.object({ removed: z.int() }),
  handle: async (call) => ({
    data: { removed: await undoImport(call, param(call, 'id')) },
  }),
});
