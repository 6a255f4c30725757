import { ROLES, type Role } from '@/domain/roles';
import { effectiveModules } from '@/resources/modules';
import { resourceNamed } from '@/resources/registry';
import { isModuleOpen, scopeFor } from '@/schema/access';
import { fieldNamed } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import { alternativesOf } from '@/schema/scope';
import { chunksOf } from '@server/platform/database/chunks';
import { roleRooms, rooms } from '@server/platform/live/rooms';
import type { Reader } from './reader';
import { businessRows, isIn, linkPairs } from './rows';

/** A row, and the one member of the role who sees it. Without a member, all of them do. */
type Sighting = [rowId: string, userId?: string];

type Pair = { id: string; value: string };

/** A reader that is given `known` asks each question once. That is only right while it writes nothing. */
export type AudienceReader = Reader & { known?: Map<string, Pair[]> };

/** What a scope's field holds in these rows. */
async function pairsOf(
  reader: AudienceReader,
  resource: Resource,
  name: string,
  ids: string[],
): Promise<Pair[]> {
  const key = `${resource.name} ${name} ${ids.join()}`;
  const known = reader.known?.get(key);
  if (known) return known;
  const field = fieldNamed(resource, name);
  const query =
    field.kind === 'links'
      ? linkPairs(reader, field).select(['ownerId as id', 'targetId as value']).where(isIn('ownerId', ids))
      : businessRows(reader, resource)
          .select(['id', `${name} as value`])
          .where(isIn('id', ids));
  const found = (await query.execute()).filter(({ value }) => value !== null) as Pair[];
  reader.known?.set(key, found);
  return found;
}

/** The reverse of a scope: which members can see these rows. */
async function sightings(
  reader: AudienceReader,
  resource: Resource,
  ids: string[],
  role: Role,
  action: string,
  scope = scopeFor(resource, role, action),
): Promise<Sighting[]> {
  if (!scope || ids.length === 0) return [];
  if (scope.kind === 'business') return ids.map((id) => [id]);
  if (scope.or) {
    const each = alternativesOf(scope).map((one) => sightings(reader, resource, ids, role, action, one));
    return (await Promise.all(each)).flat();
  }

  const field = fieldNamed(resource, scope.field);
  const found = await pairsOf(reader, resource, scope.field, ids);
  if (scope.kind === 'where') return found.filter(({ value }) => value === scope.value).map(({ id }) => [id]);
  if (scope.kind === 'mine' || field.kind !== 'reference') return found.map(({ id, value }) => [id, value]);

  const targetIds = [...new Set(found.map(({ value }) => value))];
  const watchers = new Map<string, (string | undefined)[]>();
  for (const [targetId, userId] of await sightings(
    reader,
    resourceNamed(field.target),
    targetIds,
    role,
    'read',
  )) {
    watchers.set(targetId, [...(watchers.get(targetId) ?? []), userId]);
  }
  return found.flatMap(({ id, value }) =>
    (watchers.get(value) ?? []).map((userId): Sighting => [id, userId]),
  );
}

/** The socket rooms whose scope for an action holds any of these rows, each with the ones that it holds. */
export async function findAudience(
  reader: AudienceReader,
  resource: Resource,
  ids: readonly string[],
  action = 'read',
): Promise<Map<string, Set<string>>> {
  const audience = new Map<string, Set<string>>();
  for (const role of Object.values(ROLES)) {
    for (const chunk of chunksOf(ids)) {
      for (const [rowId, userId] of await sightings(reader, resource, chunk, role, action)) {
        const room = rooms.role(reader.actor.business.id, role, userId);
        audience.set(room, (audience.get(room) ?? new Set<string>()).add(rowId));
      }
    }
  }
  return audience;
}

/** The members, in the order of their ids, who may take an action on any of these rows, each with those rows. */
export async function findMembersInScope(
  reader: Reader,
  resource: Resource,
  ids: readonly string[],
  action = 'read',
): Promise<{ userId: string; role: Role; held: Set<string> }[]> {
  const businessId = reader.actor.business.id;
  const audience = await findAudience(reader, resource, ids, action);
  const roles = Object.values(ROLES).filter((role) => scopeFor(resource, role, action));
  if (audience.size === 0) return [];
  const members = await reader.db
    .selectFrom('users')
    .select(['id', 'role', 'owner', 'modules'])
    .where('businessId', '=', businessId)
    .where('archived', '=', 0)
    .where('role', 'in', roles)
    .orderBy('id')
    .execute();
  return members.flatMap(({ id: userId, role, ...stored }) => {
    const held = new Set(
      roleRooms(businessId, userId, role).flatMap((room) => [...(audience.get(room) ?? [])]),
    );
    if (held.size === 0) return [];
    const member = { userId, role, owner: stored.owner === 1 };
    const modules = effectiveModules(member, JSON.parse(stored.modules) as Record<string, boolean>);
    return isModuleOpen(resource, { ...member, modules }) ? { userId, role, held } : [];
  });
}
