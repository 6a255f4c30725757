import * as z from 'zod';
import type { Fields } from '@/schema/field-types';
import { idValidator } from '@/schema/field-validator';
import type { Resource } from '@/schema/resource';
import type { AnyRow, Values } from '@/schema/row';
import { validate } from '@/schema/validate';
import { rememberNothing, type Remember } from '@server/platform/http/idempotency';
import { newId } from '@server/platform/ids';
import { withPhotos } from '@server/platform/photos/photos';
import { accept, Refusal } from '@server/platform/refusal';
import { hooksOf, lockedFieldOf } from './hooks';
import { visibleParts } from './hydrate';
import { authoriseRow, findRow, requireGrant, type RowOf } from './read';
import { readerFor, type Caller, type Reader } from './reader';
import { businessRows, scopedRows } from './rows';
import { transact, type Work } from './work';
import { createRows, prepareWrite, updateRows } from './write';

/* A request's write of one row: it is prepared, then stored under its lock, and then read back. */

export const idInput = z.object({ id: idValidator().nullish() });
export const versionInput = z.object({ version: z.int().nullish() });

/** The key that a write to this row locks. Without one, it locks the whole business. */
function lockOf({ services }: Caller, resource: Resource, row: Values): string | undefined {
  const field = lockedFieldOf(services, resource);
  return field && String(row[field]);
}

/** Runs a write to a stored row under its lock. If the changes give the row another key, it locks the whole business. */
export function transactOnRow<Result>(
  caller: Caller,
  resource: Resource,
  row: AnyRow,
  changes: Values,
  run: (work: Work) => Promise<Result>,
): Promise<Result> {
  const lock = lockOf(caller, resource, row);
  if (lock === undefined || lock !== lockOf(caller, resource, { ...row, ...changes })) {
    return transact(caller, run);
  }
  return transact(
    caller,
    async (work) => {
      // The row was read before the lock was taken, and may have been moved during the wait.
      const held = await businessRows(work, resource).selectAll().where('id', '=', row.id).executeTakeFirst();
      if (held && lockOf(caller, resource, held) !== lock)
        throw new Refusal({ code: 'stale', field: 'version' });
      return run(work);
    },
    { lock },
  );
}

/** The row that the actor has just written, with everything that is derived from it. */
export async function writtenRow<Declared extends Fields>(
  work: Work,
  resource: Resource<string, Declared>,
  id: string,
): Promise<RowOf<Declared>> {
  await work.settle();
  const read = async (reader: Reader): Promise<AnyRow> => {
    const row = await findRow(reader, resource, businessRows(reader, resource), id);
    if (!row) throw new Refusal('notFound');
    return visibleParts(reader, resource, [row])[0] as AnyRow;
  };
  const row = await read(work);
  if (work.goesOn()) work.beforeAnswer(async () => void Object.assign(row, await read(readerFor(work))));
  return row as RowOf<Declared>;
}

/**
 * The row that an earlier send of the same create stored. Anyone but its author gets `duplicate`. An author who may not
 * read it any more learns only that it arrived.
 */
async function findReplayed(reader: Reader, resource: Resource, id: string): Promise<AnyRow | undefined> {
  const stored = await businessRows(reader, resource)
    .select('createdBy')
    .where('id', '=', id)
    .executeTakeFirst();
  if (!stored) return undefined;
  if (stored.createdBy !== reader.actor.userId) throw new Refusal({ code: 'duplicate', field: 'id' });
  const row = await findRow(reader, resource, scopedRows(reader, resource), id);
  if (!row) throw new Refusal({ code: 'alreadySaved', params: { id } });
  return visibleParts(reader, resource, [row])[0];
}

function createWithId(
  caller: Caller,
  resource: Resource,
  input: Values,
  givenId: string | undefined,
  remember: Remember,
): Promise<AnyRow> {
  const id = givenId ?? newId();
  return withPhotos(caller.services, async (stored) => {
    const prepared = await prepareWrite(caller, resource, input, { stored });
    return transact(
      caller,
      async (work) => {
        const twin =
          givenId &&
          (await businessRows(work, resource).select('id').where('id', '=', id).executeTakeFirst());
        if (twin) throw new Refusal({ code: 'duplicate', field: 'id' });
        await createRows(work, resource, [{ id, ...prepared }]);
        return (await remember(work.db, { data: await writtenRow(work, resource, id) })).data;
      },
      { lock: lockOf(caller, resource, prepared.values) },
    );
  });
}

export async function createRow<Declared extends Fields>(
  caller: Caller,
  resource: Resource<string, Declared>,
  input: Values,
  remember = rememberNothing,
): Promise<RowOf<Declared>> {
  requireGrant(caller, resource, 'create');
  const takesIds = hooksOf(caller.services, resource).some((hooks) => hooks.clientIds);
  const id = takesIds ? accept(validate(idInput, input)).id : undefined;
  if (!id) return (await createWithId(caller, resource, input, undefined, remember)) as RowOf<Declared>;

  const reader = readerFor(caller);
  const row =
    (await findReplayed(reader, resource, id)) ??
    (await createWithId(caller, resource, input, id, remember).catch(async (error: unknown) => {
      // A retry and the original request can run at the same time. If the other stored the row, answer with it.
      const replayed = error instanceof Refusal && (await findReplayed(reader, resource, id));
      if (replayed) return replayed;
      throw error;
    }));
  return row as RowOf<Declared>;
}

export async function updateRow<Declared extends Fields>(
  caller: Caller,
  resource: Resource<string, Declared>,
  id: string,
  input: Values,
): Promise<RowOf<Declared>> {
  const before = await authoriseRow(readerFor(caller), resource, 'update', id);
  const { version } = accept(validate(versionInput, input));
  return withPhotos(caller.services, async (stored) => {
    const prepared = await prepareWrite(caller, resource, input, { before, stored });
    return transactOnRow(caller, resource, before, prepared.values, async (work) => {
      await updateRows(work, resource, [{ id, ...prepared, version: version ?? undefined }]);
      return writtenRow(work, resource, id);
    });
  });
}
