import { setTimeout as pause } from 'node:timers/promises';
import { cards } from '@/resources/cards';
import { charges } from '@/resources/charges';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { can, canImport } from '@/schema/access';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import { loadStored, updateColumns, type ColumnChange } from '@server/crud/columns';
import { deleteRows } from '@server/crud/delete';
import { defineHooks } from '@server/crud/hooks';
import type { ImportRun } from '@server/crud/import/import-run';
import type { Caller } from '@server/crud/reader';
import { relationsTo } from '@server/crud/relations';
import { businessRows, businessTable, deleteFrom, hasRows, isIn, type RowQuery } from '@server/crud/rows';
import {
  defineSteps,
  findLease,
  ROWS_IN_A_STEP,
  runSteps,
  storeSteps,
  withLease,
  type Steps,
} from '@server/crud/steps';
import { transact, type Work, type WorkOptions } from '@server/crud/work';
import { createRows } from '@server/crud/write';
import { dropStagedSums, storeSums, type Sums } from '@server/modules/fuel-logs/roll-ups';
import { forgetUnusedStations } from '@server/modules/stations/unused-stations';
import type { StagedImport } from '@server/platform/actor';
import { chunksOf } from '@server/platform/database/chunks';
import { bit } from '@server/platform/database/tables';
import { pacer } from '@server/platform/http/give-way';
import { discardPhotos } from '@server/platform/photos/photos';
import { Refusal } from '@server/platform/refusal';
import { FairShare } from '@server/platform/workers/fair-share';

/*
 * An import of logs or charges, and its undoing, take many transactions, of which only one shows. An import stores its
 * rows hidden, and then shows them. An undo counts them, and then hides them. The sums of logs wait beside the roll-ups,
 * and join or leave them in that same transaction. Whatever is hidden at the end, or after a kill, is deleted.
 */

declare module '@server/platform/database/tables' {
  interface PrivateColumns {
    vehicles: { /** Only until the import that adds it is shown. */ importId: string | null };
  }
}

/** The rows of these keep their `importId`, and so their import can be undone. */
export const STAGED: readonly Resource[] = [fuelLogs, charges];

/** What an import adds on the way, in the order in which it can be deleted. */
const ADDED: readonly Resource[] = [cards, vehicles];

export const stagingHooks = [...STAGED, ...ADDED].map((resource) =>
  defineHooks(resource, { hiddenWhileStaged: true }),
);

export const VEHICLES_IN_A_STEP = 50;
const POLL_INTERVAL = 250;

/** One transaction of a staged import. It sees the hidden rows. */
export type Step = <Result>(run: (work: Work) => Promise<Result>) => Promise<Result>;

export async function changeStage(
  { db, actor }: Work,
  changes: Partial<Pick<StagedImport, 'hidden' | 'abandoned' | 'countedTo'>>,
): Promise<void> {
  if (!actor.stagedImport) return;
  const { hidden, abandoned, countedTo } = Object.assign(actor.stagedImport, changes);
  // Once they are hidden, the ledgers that this work runs must go without them.
  if (changes.hidden) actor.stagedImport.isSeen = false;
  await db
    .updateTable('stagedImports')
    .set({ hidden: bit(hidden), abandoned: bit(abandoned), countedTo })
    .where('businessId', '=', actor.business.id)
    .execute();
}

/** Runs a step's work among the hidden rows, of which nobody is told. */
async function behindTheScenes<Result>(work: Work, run: (work: Work) => Promise<Result>): Promise<Result> {
  const stage = work.actor.stagedImport;
  if (stage) stage.isSeen = true;
  const result = await run(work);
  if (stage?.hidden && stage.isSeen) work.announcements.drop([...STAGED, ...ADDED]);
  return result;
}

/** Refuses the import if, since the file was read, the member lost the right or the business changed its zone or units. */
export function requireSameStanding(work: Work, { actor }: ImportRun, resource: Resource): void {
  if (!canImport(resource, work.actor)) throw new Refusal('forbidden');
  const settings = ['timeZone', 'distanceUnit', 'volumeUnit', 'currency'] as const;
  if (settings.some((name) => work.actor.business[name] !== actor.business[name])) throw new Refusal('stale');
}

/** Creates vehicles or cards that stay hidden with their import. */
export async function createHidden(
  work: Work,
  resource: Resource,
  rows: readonly { id: string; values?: Values }[],
): Promise<void> {
  const columns = { importId: work.importId };
  await createRows(
    work,
    resource,
    rows.map(({ id, values = {} }) => ({ id, values, columns })),
  );
}

/** Makes them rows like any other, which an undo does not hide. */
export async function showAdded(work: Work, resource: Resource, importId: string): Promise<void> {
  const added = businessRows(work, resource).selectAll().where('importId', '=', importId);
  const stored = await added.$castTo<ColumnChange['stored']>().execute();
  const changes = stored.map((row) => ({ stored: row, columns: { importId: null } }));
  await updateColumns(work, resource, changes, 'created');
}

/** The next logs or charges of an import, by id. */
export function rowsAfter(work: Work, resource: Resource, importId: string, id: string): RowQuery {
  return businessRows(work, resource)
    .where('importId', '=', importId)
    .where('id', '>', id)
    .orderBy('id')
    .limit(ROWS_IN_A_STEP);
}

export async function stageSums(step: Step, sums: Sums): Promise<void> {
  for (const chunk of chunksOf([...sums], ROWS_IN_A_STEP))
    await step((work) => storeSums(work, new Map(chunk)));
}

async function idsOf(rows: RowQuery): Promise<string[]> {
  return (await rows.select('id').execute()).map(({ id }) => id as string);
}

async function deleteHiddenRows({ step }: Steps, resource: Resource, importId: string): Promise<void> {
  const deleteNext = async (work: Work, after: string): Promise<string | undefined> => {
    const ids = await idsOf(rowsAfter(work, resource, importId, after));
    const archived = await deleteRows(work, resource, ids, { forget: true });
    // A record came to refer to these logs at the last moment. They are out of the sums, so they must be void.
    const kept = resource.name === fuelLogs.name ? await loadStored(work, fuelLogs, archived) : [];
    const changes = kept.map((stored) => ({ stored, columns: { voided: 1, status: 'void' } }));
    await updateColumns(work, fuelLogs, changes);
    return ids.at(-1);
  };
  for (let last: string | undefined = ''; last !== undefined;) {
    const after: string = last;
    last = await step((work) => behindTheScenes(work, () => deleteNext(work, after)));
  }
}

/** Deletes some of what an import keeps beside its rows: which others it repeats, and its invoices' files. */
async function deleteBeside(work: Work, importId: string): Promise<boolean> {
  let deleted = 0;
  for (const [table, column] of Object.entries({ chargeListings: 'chargeId', loggedRows: 'logId' })) {
    const some = businessTable(work, table)
      .select(column)
      .where('importId', '=', importId)
      .limit(ROWS_IN_A_STEP);
    const deletion = deleteFrom(work, table).where('importId', '=', importId).where(isIn(column, some));
    deleted += Number((await deletion.executeTakeFirst()).numDeletedRows);
  }
  const files = await idsOf(
    businessTable(work, 'photos').where('rowId', '=', importId).limit(ROWS_IN_A_STEP),
  );
  await deleteFrom(work, 'photos').where(isIn('id', files)).execute();
  work.afterCommit(() => discardPhotos(work.services, files));
  return deleted + files.length > 0;
}

/** A vehicle or card that an undone import added goes too, unless someone has since edited it or used it. */
async function deleteIfUnused(work: Work, resource: Resource, ids: string[]): Promise<void> {
  if (!can(resource, work.actor, 'delete')) return;
  const unused = new Set(
    await idsOf(businessRows(work, resource).where(isIn('id', ids)).where('version', '=', 1)),
  );
  for (const { owner, name, field } of relationsTo(resource)) {
    for (const id of field.kind === 'reference' ? unused : []) {
      if (await hasRows(businessRows(work, owner).where(name, '=', id))) unused.delete(id);
    }
  }
  await deleteRows(work, resource, [...unused]);
}

async function deleteAdded(steps: Steps, resource: Resource, importId: string): Promise<void> {
  const deleteHidden = async (work: Work): Promise<number> => {
    const hidden = businessRows(work, resource).where('importId', '=', importId).where('archived', '=', 0);
    const ids = await idsOf(hidden.limit(VEHICLES_IN_A_STEP));
    await deleteRows(work, resource, ids, { forget: true });
    return ids.length;
  };
  while ((await steps.step((work) => behindTheScenes(work, deleteHidden))) > 0);

  const undone = await businessTable(await steps.reader(), 'imports')
    .select('addedIds')
    .where('id', '=', importId)
    .$castTo<{ addedIds: string }>()
    .executeTakeFirst();
  for (const ids of chunksOf(JSON.parse(undone?.addedIds ?? '[]') as string[], VEHICLES_IN_A_STEP))
    await steps.step((work) => deleteIfUnused(work, resource, ids));
}

/** Ends a staged import, wherever it has got to. */
export const clearStage = defineSteps<string>('clear-staged-import', async (importId, steps) => {
  const stage = await steps.step(async (work) => {
    if (work.actor.stagedImport?.importId !== importId) return undefined;
    await changeStage(work, { abandoned: true });
    return work.actor.stagedImport;
  });
  if (!stage) return;
  if (stage.hidden) {
    for (const resource of STAGED) await deleteHiddenRows(steps, resource, importId);
    while (await steps.step((work) => deleteBeside(work, importId)));
    for (const resource of ADDED) await deleteAdded(steps, resource, importId);
    await forgetUnusedStations(steps);
  }
  await steps.step(async (work) => {
    if (work.actor.stagedImport?.importId !== importId) return;
    await dropStagedSums(work);
    await deleteFrom(work, 'stagedImports').execute();
  });
});

/** A business has one staged import at a time, so that each finds its duplicates among all the others' rows. */
const staging = new FairShare(Infinity, 1);

async function openStage(caller: Caller, importId: string, hidden: boolean): Promise<void> {
  const { services, actor } = caller;
  const businessId = actor.business.id;
  for (;;) {
    const other = await transact(caller, async (work) => {
      const key = work.actor.stagedImport?.importId;
      if (key) return { key, lease: (await findLease(work, clearStage, key)) ?? 0 };
      const stage = { businessId, importId, hidden: bit(hidden), abandoned: bit(false), countedTo: '' };
      await work.db.insertInto('stagedImports').values(stage).execute();
      await storeSteps(work, clearStage, importId, importId);
      return undefined;
    });
    if (!other) return;
    // SQLite has no other server that could be at work on it.
    if (services.database.kind === 'sqlite' || other.lease <= services.now())
      await runSteps(services, clearStage, { businessId, key: other.key });
    await pause(POLL_INTERVAL);
  }
}

/** Stages an import for as long as `run` takes. `hidden` is how its rows start out. */
export function withStage<Result>(
  caller: Caller,
  { importId, hidden }: { importId: string; hidden: boolean },
  run: (step: Step) => Promise<Result>,
): Promise<Result> {
  const { services, actor } = caller;
  const businessId = actor.business.id;
  const options: WorkOptions = hidden ? { importId } : {};
  const giveWay = pacer();
  const step: Step = async (runWork) => {
    await giveWay();
    return transact(
      caller,
      (work) => {
        const stage = work.actor.stagedImport;
        // This server was silent for so long that it was taken for dead.
        if (stage?.importId !== importId || stage.abandoned) throw new Refusal('stale');
        return behindTheScenes(work, runWork);
      },
      options,
    );
  };
  return staging.run(businessId, async () => {
    await openStage(caller, importId, hidden);
    try {
      return await withLease(caller, clearStage, importId, () => run(step));
    } finally {
      await runSteps(services, clearStage, { businessId, key: importId }).catch((error: unknown) =>
        services.log.error({ err: error }, 'A staged import is left for the queue to clear'),
      );
    }
  });
}
