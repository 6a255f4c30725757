import { isDeepStrictEqual } from 'node:util';
import type { Problem } from '@/domain/problem';
import { can, whyClosed } from '@/schema/access';
import type { Customiser } from '@/schema/custom-fields';
import { fieldsOfKind } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { AnyRow, Values } from '@/schema/row';
import { photoUrl, storePhoto, type StoredPhoto } from '@server/platform/photos/photos';
import { accept, Refusal } from '@server/platform/refusal';
import { changesOf } from './audit';
import {
  checkReferences,
  checkUnique,
  refuseAll,
  requirePlanRoom,
  requireStillInScope,
  requireVersion,
  type Refuse,
} from './constraints';
import { mergeCustom, parseCustom, parseWithCustom } from './custom-values';
import { hooksOf, type Write } from './hooks';
import { hydrate } from './hydrate';
import { requireGrant } from './read';
import type { Caller } from './reader';
import { isIn, scopedRows } from './rows';
import { draftOf, storeRows, writeOf, type NewRow } from './store';
import { inBatches, type Work } from './work';

/* Create and update, in the order in which they run: prepare, authorise, check, and then `store.ts`. Each takes many rows. */

/** Input that has been parsed, and whose photos are durable. */
export type Prepared = Pick<Write, 'values' | 'photos'>;

/** With a `version`, the update is refused if the row has moved on from it. */
export type RowUpdate = NewRow & { version?: number };

/** Whoever creates a business has none yet. */
type Author = Pick<Caller['actor'], 'role' | 'userId'> & { business?: { id: string } & Customiser };

interface PrepareOptions {
  before?: AnyRow;
  imported?: boolean;
  /** The list that `withPhotos` gave, so that a refused write leaves no photo behind. */
  stored?: StoredPhoto[];
}

/** The slow part of a write, done before its transaction so that nobody waits for it. */
export async function prepareWrite(
  { services, actor }: Pick<Caller, 'services'> & { actor: Author },
  resource: Resource,
  input: Values,
  { before, imported, stored }: PrepareOptions = {},
): Promise<Prepared> {
  const { role, business } = actor;
  const values = accept(parseWithCustom(resource, input, { role, business, stored: before, imported }));
  const photos: Record<string, StoredPhoto> = {};
  const storing: Promise<void>[] = [];
  for (const [name, field] of fieldsOfKind(resource, 'image', 'file', 'links', 'instant')) {
    const value = values[name];
    // One spelling for each value, so that an unchanged one is seen to be unchanged.
    if (Array.isArray(value)) values[name] = [...new Set(value)].sort();
    else if (typeof value === 'string') values[name] = new Date(value).toISOString();
    else if (value instanceof Blob) {
      const use = field.kind !== 'image' ? 'file' : field.picture ? 'picture' : 'photo';
      // A row that a device made by itself records what has already happened, so no quota may turn it away.
      const neverRefused = hooksOf(services, resource).some(({ clientIds }) => clientIds);
      const uploader = { accountId: actor.userId, businessId: actor.business?.id, neverRefused };
      storing.push(
        storePhoto(services, value, name, use, uploader).then((photo) => {
          stored?.push(photo);
          photos[name] = photo;
          values[name] = photoUrl(photo.id);
        }),
      );
    }
  }
  // All end before the first field's refusal is thrown, so that `stored` has every photo that must be discarded.
  for (const outcome of await Promise.allSettled(storing))
    if (outcome.status === 'rejected') throw outcome.reason;
  for (const hooks of hooksOf(services, resource)) await hooks.prepare?.(values);
  return { values, photos };
}

/**
 * Creates rows, and answers with those that it stored, as the hooks left them. The first refusal is thrown. With
 * `refuse`, a refused row is reported to it and left out instead, but what its hooks had already written stays.
 */
export async function createRows(
  work: Work,
  resource: Resource,
  rows: readonly NewRow[],
  refuse = refuseAll,
): Promise<Write[]> {
  requireGrant(work, resource, 'create');
  const created: Write[] = [];
  await inBatches(work, rows, async (batch) => {
    const writes = batch.map((row) => writeOf(row));
    created.push(...(await checkAndStore(work, resource, 'create', writes, refuse)));
  });
  return created;
}

function isUnchanged(resource: Resource, before: AnyRow, name: string, value: unknown): boolean {
  const held = before[name];
  // Switches that are left out keep their stored value.
  const field = resource.fields[name];
  const isSwitches = field?.kind === 'data' && field.structure !== 'parameters' && !Array.isArray(value);
  return isDeepStrictEqual(held, isSwitches ? { ...(held as Values), ...(value as Values) } : value);
}

/** The write that makes an update's changes, if it has any and the row takes them. */
function authoriseUpdate(
  work: Work,
  resource: Resource,
  update: RowUpdate,
  before?: AnyRow,
): Write | undefined {
  const { actor, now } = work;
  if (!before) throw new Refusal('notFound');
  if (!can(resource, actor, 'update', { row: before, now })) throw new Refusal('forbidden');
  const closed = whyClosed(resource, before);
  if (closed) throw new Refusal(closed);
  requireVersion(before, update.version);
  const values = Object.fromEntries(
    Object.entries(update.values).filter(([name, value]) => !isUnchanged(resource, before, name, value)),
  );
  if (values.custom) values.custom = mergeCustom(before.custom, values.custom);
  const changes = changesOf(resource, before, values);
  const locks = resource.locks?.(before, { viewer: actor, now }) ?? {};
  for (const { field } of changes) {
    const code = locks[field];
    if (code) throw new Refusal({ code, field });
  }
  return changes.length > 0 ? writeOf({ ...update, values }, before) : undefined;
}

/** Updates rows, each named once. An update that changes nothing leaves no trace. */
export async function updateRows(
  work: Work,
  resource: Resource,
  updates: readonly RowUpdate[],
): Promise<void> {
  requireGrant(work, resource, 'update');
  await inBatches(work, updates, async (batch) => {
    const ids = batch.map(({ id }) => id);
    const stored = await scopedRows(work, resource, 'update').selectAll().where(isIn('id', ids)).execute();
    const rows = new Map((await hydrate(work, resource, stored)).map((row) => [row.id, row]));
    const writes = batch.flatMap(
      (update) => authoriseUpdate(work, resource, update, rows.get(update.id)) ?? [],
    );
    await checkAndStore(work, resource, 'update', writes, refuseAll);
  });
}

/** A definition may have changed since the write was prepared, and a value of another kind would break its queries. */
function customFault({ actor }: Work, resource: Resource, { values }: Write): Problem | undefined {
  if (!values.custom) return undefined;
  return parseCustom(resource, values.custom as Values, { business: actor.business, isLate: true }).problem;
}

async function checkAndStore(
  work: Work,
  resource: Resource,
  action: 'create' | 'update',
  writes: Write[],
  report: Refuse,
): Promise<Write[]> {
  const refused = new Set<string>();
  const refuse: Refuse = (id, refusal) => {
    if (!refused.has(id)) report(id, refusal);
    refused.add(id);
  };
  const passing = (): Write[] => writes.filter(({ id }) => !refused.has(id));

  for (const write of writes) {
    const problem =
      resource.check?.(draftOf(write), { viewer: work.actor, now: work.now }) ??
      customFault(work, resource, write);
    if (problem) refuse(write.id, new Refusal(problem));
  }
  const labels = await checkReferences(work, resource, writes, refuse);
  await checkUnique(work, resource, passing(), refuse);
  if (action === 'create') await requirePlanRoom(work, resource, passing().length);
  await storeRows(work, resource, passing(), { labels, refuse });
  await requireStillInScope(work, resource, action, passing());
  return passing();
}
