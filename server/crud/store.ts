import { resourceNamed } from '@/resources/registry';
import type { FieldOf } from '@/schema/field-types';
import { fieldsOfKind } from '@/schema/fields';
import { labelOf, type Resource } from '@/schema/resource';
import type { AnyRow, Values } from '@/schema/row';
import type { HistoryAction } from '@locales/messages';
import { chunksOf } from '@server/platform/database/chunks';
import { untyped } from '@server/platform/database/database';
import { recordPhoto } from '@server/platform/photos/photos';
import { Refusal } from '@server/platform/refusal';
import { changesOf, recordAudits } from './audit';
import { encodeValues } from './codec';
import { insertColumns, loadStored, nextVersion, updateColumns } from './columns';
import { refuseAll, type Refuse } from './constraints';
import { hooksOf, type Write } from './hooks';
import { hydrate } from './hydrate';
import { isAssignment, relationsTo } from './relations';
import { deleteFrom, isIn } from './rows';
import { inBatches, type Work } from './work';

/* Stores writes that have been authorised and checked: the hooks, then columns, photos, links and history. */

export type NewRow = Pick<Write, 'id' | 'values'> & Partial<Pick<Write, 'photos' | 'columns'>>;

interface StoreOptions {
  /** For the history, the labels of the ids that the writes add. */
  labels?: Record<string, string>;
  /** For the history, when it is neither `created` nor `updated`. */
  action?: HistoryAction;
  /** The row whose own write led to these, and which therefore needs no second new version. */
  cause?: string;
  refuse?: Refuse;
}

/** Hooks change a write, so it has its own copy of what the caller gave. */
export function writeOf({ id, values, photos = {}, columns }: NewRow, before?: AnyRow): Write {
  return { id, before, values: { ...values }, photos, columns: { ...columns } };
}

/** The row as it will be once it is written. */
export function draftOf({ before, values }: Write): Values {
  return before ? { ...before, ...values } : values;
}

/**
 * Runs the hooks, and stores the rows with their photos, links and history. It checks no right, so outside the
 * engine it is only for an action that has authorised its rows itself.
 */
export async function storeRows(
  work: Work,
  resource: Resource,
  writes: readonly Write[],
  options: StoreOptions = {},
): Promise<void> {
  const hooks = hooksOf(work.services, resource);
  const { refuse = refuseAll } = options;
  // A `beforeWrite` may compare its row with the stored ones, so it must find the earlier rows among them.
  const isOneByOne = hooks.some(
    (hook) => hook.beforeWrite && !hook.inBatches && !(work.importId && hook.importsInBatches),
  );
  const store = async (batch: Write[]): Promise<void> => {
    for (const hook of hooks) if (hook.beforeBatch) await hook.beforeBatch(work, batch);
    const accepted: Write[] = [];
    for (const write of batch) {
      try {
        for (const hook of hooks) if (hook.beforeWrite) await hook.beforeWrite(work, write);
        Object.assign(write.values, resource.derive?.(draftOf(write)));
        accepted.push(write);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refuse(write.id, error);
      }
    }
    await storeColumns(work, resource, accepted);
    await storeRelations(work, resource, accepted, options.cause);
    await storeHistory(work, resource, accepted, options);
    for (const write of accepted) {
      for (const hook of hooks) if (hook.afterWrite) await hook.afterWrite(work, write);
    }
  };
  await inBatches(work, writes, store, isOneByOne ? 1 : undefined);
}

async function storeColumns(work: Work, resource: Resource, writes: Write[]): Promise<void> {
  const created: Values[] = [];
  const updated = new Map<string, Values>();
  for (const { id, before, values, columns } of writes) {
    Object.assign(columns, encodeValues(resource, values));
    if (before) updated.set(id, columns);
    else created.push(Object.assign(columns, { id }));
  }
  await insertColumns(work, resource, created);
  if (updated.size > 0) {
    await work.announcements.addNow(resource, 'updated', updated.keys());
    const changes = (await loadStored(work, resource, [...updated.keys()])).map((stored) => ({
      stored,
      columns: { ...updated.get(stored.id), ...nextVersion(work, stored) },
    }));
    await updateColumns(work, resource, changes);
  }
  const owner = { businessId: work.actor.business.id, resource: resource.name };
  for (const { id, photos } of writes) {
    for (const photo of Object.values(photos))
      await recordPhoto(work.db, photo, { ...owner, rowId: id }, work.now);
  }
}

function storeHistory(work: Work, resource: Resource, writes: Write[], options: StoreOptions): Promise<void> {
  const labels = { [work.actor.userId]: work.actor.name, ...options.labels };
  const entries = writes.map(({ id, before, values }) => ({
    rowId: id,
    action: options.action ?? (before ? ('updated' as const) : ('created' as const)),
    // An imported row's first values stay in the file that they came from.
    changes: work.importId && !before ? [] : changesOf(resource, before, values),
    // A stored field of that name is one of the changes, and says nothing of why they were made.
    reason: (resource.fields.reason?.transient ?? !resource.fields.reason) ? values.reason : undefined,
    labels: before ? { ...before.labels, ...labels } : labels,
  }));
  return recordAudits(work, resource, entries);
}

async function storeRelations(
  work: Work,
  resource: Resource,
  writes: Write[],
  cause?: string,
): Promise<void> {
  for (const [name, field] of fieldsOfKind(resource, 'reference', 'links')) {
    const changing = writes.filter(({ values }) => values[name] !== undefined);
    if (field.kind === 'links') {
      for (const write of changing) await storeLinks(work, resource, write, name, field);
    } else if (isAssignment({ owner: resource, name, field })) {
      const sides = changing.flatMap(({ before, values }) => [before?.[name], values[name]]);
      await touch(
        work,
        resourceNamed(field.target),
        sides.filter((side) => side && side !== cause),
      );
    }
  }
  // A row that stops passing the filter of a links field leaves it, as a promoted operator leaves their vehicles.
  const updates = writes.filter(({ before }) => before);
  for (const { owner, field } of updates.length > 0 ? relationsTo(resource) : []) {
    const filter = Object.entries(field.filter ?? {});
    const leaving = updates.filter(({ values }) =>
      filter.some(([name, value]) => (values[name] ?? value) !== value),
    );
    if (field.kind !== 'links' || field.table === undefined || leaving.length === 0) continue;
    const ids = leaving.map(({ id }) => id);
    const left = await deleteFrom(work, field.table)
      .where(isIn('targetId', ids))
      .returning('ownerId')
      .execute();
    await touch(
      work,
      owner,
      left.map(({ ownerId }) => ownerId),
    );
  }
}

async function storeLinks(
  work: Work,
  resource: Resource,
  write: Write,
  name: string,
  field: FieldOf<'links'>,
): Promise<void> {
  // The row as read holds only the links in the actor's scope, so the others are left alone.
  const held = new Set((write.before?.[name] ?? []) as string[]);
  const wanted = new Set(write.values[name] as string[]);
  const added = [...wanted].filter((id) => !held.has(id));
  const removed = [...held].filter((id) => !wanted.has(id));
  const target = resourceNamed(field.target);

  if (field.table === undefined) {
    const labels = { [write.id]: labelOf(resource, draftOf(write)) };
    const change = { name: field.inverseOf, cause: write.id, labels };
    await reassign(work, target, added, { ...change, to: write.id });
    await reassign(work, target, removed, { ...change, to: null });
    return;
  }
  await deleteFrom(work, field.table)
    .where('ownerId', '=', write.id)
    .where(isIn('targetId', removed))
    .execute();
  for (const chunk of chunksOf(added)) {
    await untyped(work.db)
      .insertInto(field.table)
      .values(chunk.map((targetId) => ({ businessId: work.actor.business.id, ownerId: write.id, targetId })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  await touch(work, target, [...added, ...removed]);
}

/** Points a reference of several rows somewhere else, each with its hooks and its history. */
export function reassign(
  work: Work,
  resource: Resource,
  ids: string[],
  { name, to, ...options }: { name: string; to: string | null } & StoreOptions,
): Promise<void> {
  return inBatches(work, ids, async (batch) => {
    const rows = await hydrate(work, resource, await loadStored(work, resource, batch));
    const writes = rows.map((row) => writeOf({ id: row.id, values: { [name]: to } }, row));
    await storeRows(work, resource, writes, options);
  });
}

/** Gives rows a new version, because the other side of one of their assignments changed. */
function touch(work: Work, resource: Resource, ids: unknown[]): Promise<void> {
  return inBatches(work, [...new Set(ids)], async (batch) => {
    const rows = await loadStored(work, resource, batch);
    await updateColumns(
      work,
      resource,
      rows.map((stored) => ({ stored, columns: nextVersion(work, stored) })),
    );
  });
}
