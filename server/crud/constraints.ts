import { matchKey } from '@/domain/match-key';
import { hasRoomFor, PLANS } from '@/domain/plans';
import { resourceNamed } from '@/resources/registry';
import { scopeFor } from '@/schema/access';
import { fieldsOfKind } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { AnyRow, Values } from '@/schema/row';
import { Refusal } from '@server/platform/refusal';
import { decodeLabel } from './codec';
import { countRows } from './list';
import type { Reader } from './reader';
import { businessRows, isIn, pickableRows, scopedRows } from './rows';

export function countActive(reader: Reader, resource: Resource): Promise<number> {
  return countRows(businessRows(reader, resource).where('archived', '=', 0));
}

export async function requirePlanRoom(reader: Reader, resource: Resource, added = 1): Promise<void> {
  const { plan } = reader.actor.business;
  const entity = resource.planLimit;
  const limit = entity ? PLANS[plan].limits[entity] : null;
  if (!entity || limit === null || hasRoomFor(plan, entity, await countActive(reader, resource), added))
    return;
  throw new Refusal({ code: 'planLimit', params: { entity, limit, plan } });
}

export async function requireUnique(
  reader: Reader,
  resource: Resource,
  id: string,
  values: Values,
): Promise<void> {
  for (const [name, field] of fieldsOfKind(resource, 'text')) {
    const value = values[name];
    if (!field.unique || typeof value !== 'string') continue;
    const twin = await businessRows(reader, resource)
      .select('id')
      .where(`${name}Key`, '=', matchKey(value))
      .where('archived', '=', 0)
      .where('id', '!=', id)
      .executeTakeFirst();
    if (twin) throw new Refusal({ code: 'duplicate', field: name });
  }
}

/** Each id that a write adds must be one that the actor could pick. Answers with their labels. */
export async function requireReferences(
  reader: Reader,
  resource: Resource,
  values: Values,
  before: AnyRow | undefined,
): Promise<Record<string, string>> {
  const labels: Record<string, string> = {};
  for (const [name, field] of fieldsOfKind(resource, 'reference', 'links')) {
    const held = new Set([before?.[name]].flat());
    const added = [values[name] ?? []].flat().filter((id) => !held.has(id));
    if (added.length === 0) continue;
    const target = resourceNamed(field.target);
    const found = await pickableRows(reader, field)
      .select(['id', ...target.title])
      .where(isIn('id', added))
      .execute();
    if (found.length < added.length) throw new Refusal({ code: 'invalidReference', field: name });
    for (const stored of found) labels[stored.id as string] = decodeLabel(target, stored);
  }
  return labels;
}

/** Nobody writes a row into a place where their grant does not reach. */
export async function requireStillInScope(
  reader: Reader,
  resource: Resource,
  action: string,
  id: string,
): Promise<void> {
  if (scopeFor(resource, reader.actor.role, action)?.kind === 'business') return;
  const found = await scopedRows(reader, resource, action)
    .select('id')
    .where('id', '=', id)
    .executeTakeFirst();
  if (!found) throw new Refusal('forbidden');
}

export function requireVersion(row: AnyRow, version: number | undefined): void {
  if (version !== undefined && version !== row.version)
    throw new Refusal({ code: 'stale', field: 'version' });
}
