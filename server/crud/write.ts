import { isDeepStrictEqual } from 'node:util';
import { whyClosed } from '@/schema/access';
import type { Resource } from '@/schema/resource';
import type { AnyRow, Values } from '@/schema/row';
import { Refusal, refuseIf } from '@server/platform/refusal';
import { changesOf } from './audit';
import {
  requirePlanRoom,
  requireReferences,
  requireStillInScope,
  requireUnique,
  requireVersion,
} from './constraints';
import type { Prepared } from './prepare';
import { authoriseRow, requireGrant } from './read';
import { storeRow } from './store-row';
import type { Work } from './work';

async function checkAndStore(
  work: Work,
  resource: Resource,
  id: string,
  { values, photos }: Prepared,
  before?: AnyRow,
): Promise<void> {
  refuseIf(resource.check?.({ ...before, ...values }, { viewer: work.actor, now: work.now }));
  const labels = await requireReferences(work, resource, values, before);
  await requireUnique(work, resource, id, values);
  if (!before) await requirePlanRoom(work, resource);
  await storeRow(work, resource, { id, before, values: { ...values }, photos, columns: {} }, { labels });
  await requireStillInScope(work, resource, before ? 'update' : 'create', id);
}

/** Creates a row inside a transaction. HTTP, import and demo data all come through here. */
export async function insertRow(
  work: Work,
  resource: Resource,
  id: string,
  prepared: Prepared,
): Promise<void> {
  requireGrant(work, resource, 'create');
  await checkAndStore(work, resource, id, prepared);
}

function isUnchanged(resource: Resource, before: AnyRow, name: string, value: unknown): boolean {
  const held = before[name];
  // Switches that are left out keep their position.
  const isSwitches = resource.fields[name]?.kind === 'data' && !Array.isArray(value);
  return isDeepStrictEqual(held, isSwitches ? { ...(held as Values), ...(value as Values) } : value);
}

/** Updates a row inside a transaction. A write that changes nothing leaves no trace. */
export async function changeRow(
  work: Work,
  resource: Resource,
  id: string,
  prepared: Prepared,
  version?: number,
): Promise<void> {
  const before = await authoriseRow(work, resource, 'update', id);
  const closed = whyClosed(resource, before);
  if (closed) throw new Refusal(closed);
  requireVersion(before, version);
  const values = Object.fromEntries(
    Object.entries(prepared.values).filter(([name, value]) => !isUnchanged(resource, before, name, value)),
  );
  const changes = changesOf(resource, before, values);
  const locks = resource.locks?.(before, { viewer: work.actor, now: work.now }) ?? {};
  for (const { field } of changes) {
    const code = locks[field];
    if (code) throw new Refusal({ code, field });
  }
  if (changes.length > 0) await checkAndStore(work, resource, id, { ...prepared, values }, before);
}
