import { sql } from 'kysely';
import { resourceNamed } from '@/resources/registry';
import type { FieldOf } from '@/schema/field-types';
import { fieldsOfKind } from '@/schema/fields';
import { labelOf, type Resource } from '@/schema/resource';
import type { HistoryAction } from '@locales/messages';
import { chunksOf } from '@server/platform/database/chunks';
import { untyped } from '@server/platform/database/database';
import { tableName } from '@server/platform/database/tables';
import { recordPhoto } from '@server/platform/photos/photos';
import { changesOf, recordAudit } from './audit';
import { encodeValues } from './codec';
import { hooksOf, type Write } from './hooks';
import { hydrate } from './hydrate';
import { isAssignment, relationsTo } from './relations';
import { businessRows, deleteFrom, isIn, updateRows, where } from './rows';
import type { Work } from './work';

interface StoreOptions {
  /** For the history, of the ids that the write adds. */
  labels?: Record<string, string>;
  /** For the history, when it is neither `created` nor `updated`. */
  action?: HistoryAction;
  /** The row whose own write led to this one, and which needs no new version for it. */
  cause?: string;
}

/** Gives rows a new version, because the other side of one of their assignments changed. */
async function touch(work: Work, resource: Resource, ids: unknown[]): Promise<void> {
  if (ids.length === 0) return;
  await updateRows(work, resource)
    .set({ version: sql`version + 1`, updatedAt: work.now })
    .where(isIn('id', ids))
    .execute();
  work.announcements.add(resource, 'updated', ids as string[]);
}

/** Points a reference of several rows somewhere else, each with its hooks and its history. */
export async function reassign(
  work: Work,
  resource: Resource,
  ids: string[],
  change: { name: string; to: string | null } & StoreOptions,
): Promise<void> {
  const stored = await businessRows(work, resource).selectAll().where(isIn('id', ids)).execute();
  for (const before of await hydrate(work, resource, stored)) {
    const write = { id: before.id, before, values: { [change.name]: change.to }, photos: {}, columns: {} };
    await storeRow(work, resource, write, change);
  }
}

async function storeLinks(
  work: Work,
  write: Write,
  name: string,
  field: FieldOf<'links'>,
  label: string,
): Promise<void> {
  // The row as read holds only the links in the actor's scope, so the others are left alone.
  const held = new Set((write.before?.[name] ?? []) as string[]);
  const wanted = new Set(write.values[name] as string[]);
  const added = [...wanted].filter((id) => !held.has(id));
  const removed = [...held].filter((id) => !wanted.has(id));
  const target = resourceNamed(field.target);

  if (field.table === undefined) {
    const change = { name: field.inverseOf, cause: write.id, labels: { [write.id]: label } };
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

async function storeRelations(work: Work, resource: Resource, write: Write, cause?: string): Promise<void> {
  const { id, before, values } = write;
  const label = labelOf(resource, { ...before, ...values });
  for (const [name, field] of fieldsOfKind(resource, 'reference', 'links')) {
    if (values[name] === undefined) continue;
    if (field.kind === 'links') await storeLinks(work, write, name, field, label);
    else if (isAssignment({ owner: resource, name, field })) {
      const sides = [before?.[name], values[name]].filter((side) => side && side !== cause);
      await touch(work, resourceNamed(field.target), sides);
    }
  }
  // A row that no longer passes the filter of a links field leaves it, as a promoted operator leaves their vehicles.
  for (const { owner, field } of before ? relationsTo(resource) : []) {
    const fails = Object.entries(field.filter ?? {}).some(
      ([name, value]) => (values[name] ?? value) !== value,
    );
    if (field.kind !== 'links' || field.table === undefined || !fails) continue;
    const left = await deleteFrom(work, field.table)
      .where(where('targetId', '=', id))
      .returning('ownerId')
      .execute();
    await touch(
      work,
      owner,
      left.map(({ ownerId }) => ownerId),
    );
  }
}

async function storeColumns(
  work: Work,
  resource: Resource,
  { id, before, values, columns }: Write,
): Promise<void> {
  const changed = { ...encodeValues(resource, values), ...columns, updatedAt: work.now };
  if (before) {
    await updateRows(work, resource)
      .set({ ...changed, version: sql`version + 1` })
      .where('id', '=', id)
      .execute();
    return;
  }
  const meta = { id, version: 1, archived: 0, createdAt: work.now, createdBy: work.actor.userId };
  await untyped(work.db)
    .insertInto(tableName(resource.name))
    .values({ ...changed, ...meta, businessId: work.actor.business.id })
    .execute();
}

/**
 * The second half of the write path: hooks, the row, its photos and links, its history and its live message.
 * It checks no right, so only the engine, and a named action that has authorised its row, call it.
 */
export async function storeRow(
  work: Work,
  resource: Resource,
  write: Write,
  options: StoreOptions = {},
): Promise<void> {
  const { id, before, values } = write;
  const hooks = hooksOf(work.services, resource);
  for (const hook of hooks) await hook.beforeWrite?.(work, write);
  Object.assign(values, resource.derive?.({ ...before, ...values }));

  if (before) await work.announcements.addNow(resource, 'updated', [id]);
  await storeColumns(work, resource, write);
  const owner = { businessId: work.actor.business.id, resource: resource.name, rowId: id };
  for (const photo of Object.values(write.photos)) await recordPhoto(work.db, photo, owner, work.now);
  await storeRelations(work, resource, write, options.cause);
  await recordAudit(work, resource, id, options.action ?? (before ? 'updated' : 'created'), {
    // An imported row's first values stay in the file that they came from.
    changes: work.importId && !before ? [] : changesOf(resource, before, values),
    reason: values.reason,
    labels: { [work.actor.userId]: work.actor.name, ...before?.labels, ...options.labels },
  });
  work.announcements.add(resource, before ? 'updated' : 'created', [id]);
  for (const hook of hooks) await hook.afterWrite?.(work, write);
}
