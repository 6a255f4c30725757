import { matchKey } from '@/domain/match-key';
import { hasRoomFor, PLANS } from '@/domain/plans';
import { resourceNamed } from '@/resources/registry';
import { scopeFor } from '@/schema/access';
import { fieldsOfKind } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';
import { chunksOf } from '@server/platform/database/chunks';
import { Refusal } from '@server/platform/refusal';
import { decodeLabel } from './codec';
import type { Write } from './hooks';
import { countRows } from './list';
import type { Reader } from './reader';
import { businessRows, isIn, pickableRows, scopedRows } from './rows';

/* Each check takes a batch of rows, and asks the database once for each field. */

/** Told of a row that fails a check. */
export type Refuse = (id: string, refusal: Refusal) => void;

/** The usual outcome: one refused row fails the whole write. */
export const refuseAll: Refuse = (_id, refusal) => {
  throw refusal;
};

export function countActive(reader: Reader, resource: Resource): Promise<number> {
  return countRows(businessRows(reader, resource).where('archived', '=', 0));
}

export async function requirePlanRoom(reader: Reader, resource: Resource, added = 1): Promise<void> {
  const { plan } = reader.actor.business;
  const entity = resource.planLimit;
  const limit = entity && added > 0 ? PLANS[plan].limits[entity] : null;
  if (!entity || limit === null || hasRoomFor(plan, entity, await countActive(reader, resource), added))
    return;
  throw new Refusal({ code: 'planLimit', params: { entity, limit, plan } });
}

/** A unique value must be free among the stored rows, and among the earlier ones of the batch. */
export async function checkUnique(
  reader: Reader,
  resource: Resource,
  writes: readonly Pick<Write, 'id' | 'values'>[],
  refuse = refuseAll,
): Promise<void> {
  for (const [name, field] of fieldsOfKind(resource, 'text')) {
    if (!field.unique) continue;
    const claims = writes.flatMap(({ id, values: { [name]: value } }) =>
      typeof value === 'string' ? { id, key: matchKey(value) } : [],
    );
    if (claims.length === 0) continue;
    const keys = claims.map(({ key }) => key);
    const taken = await businessRows(reader, resource)
      .select(['id', `${name}Key as key`])
      .where(isIn(`${name}Key`, keys))
      .where('archived', '=', 0)
      .execute();
    const holders = new Map(taken.map(({ key, id }) => [key, id]));
    for (const { id, key } of claims) {
      if ((holders.get(key) ?? id) === id) holders.set(key, id);
      else refuse(id, new Refusal({ code: 'duplicate', field: name }));
    }
  }
}

function addedIds({ before, values }: Write, name: string): string[] {
  const value = (values[name] ?? []) as string | string[];
  const ids = typeof value === 'string' ? [value] : value;
  if (!before) return ids;
  const held = new Set([before[name]].flat());
  return ids.filter((id) => !held.has(id));
}

/** Each id that a write adds must be one that the actor could pick. Answers with their labels. */
export async function checkReferences(
  reader: Reader,
  resource: Resource,
  writes: readonly Write[],
  refuse: Refuse,
): Promise<Record<string, string>> {
  const labels: Record<string, string> = {};
  for (const [name, field] of fieldsOfKind(resource, 'reference', 'links')) {
    const target = resourceNamed(field.target);
    const missing = new Set(writes.flatMap((write) => addedIds(write, name)));
    for (const ids of chunksOf([...missing])) {
      const found = await pickableRows(reader, field)
        .select(['id', ...target.title])
        .where(isIn('id', ids))
        .execute();
      for (const stored of found) {
        missing.delete(stored.id as string);
        labels[stored.id as string] = decodeLabel(target, stored);
      }
    }
    for (const write of missing.size > 0 ? writes : []) {
      if (addedIds(write, name).some((id) => missing.has(id)))
        refuse(write.id, new Refusal({ code: 'invalidReference', field: name }));
    }
  }
  return labels;
}

/** Once stored, the rows must be in the scope of the action: nobody creates or moves a row out of their own reach. */
export async function requireStillInScope(
  reader: Reader,
  resource: Resource,
  action: string,
  writes: readonly Write[],
): Promise<void> {
  if (scopeFor(resource, reader.actor.role, action)?.kind === 'business') return;
  const ids = writes.map(({ id }) => id);
  const found = await countRows(scopedRows(reader, resource, action).where(isIn('id', ids)));
  if (found < ids.length) throw new Refusal('forbidden');
}

export function requireVersion(row: AnyRow, version: number | undefined): void {
  if (version !== undefined && version !== row.version)
    throw new Refusal({ code: 'stale', field: 'version' });
}
