import type { RoleName } from '@/domain/roles';
import { resourceNamed } from '@/resources/registry';
import type { Resource } from '@/schema/resource';
import { alternativesOf, type FieldScope } from '@/schema/scope';
import type { Row, World } from './world';

/** Whether a grant of the inside member of a role covers a row, worked out from the owner's view and not by SQL. */
export async function covers(
  world: World,
  resource: Resource,
  role: RoleName,
  action: string,
  row: Row,
): Promise<boolean> {
  const scope = resource.access[role]?.[action];
  if (!scope || scope.kind === 'business') return scope !== undefined;
  for (const one of alternativesOf(scope)) if (await holds(world, resource, role, one, row)) return true;
  return false;
}

async function holds(world: World, resource: Resource, role: RoleName, scope: FieldScope, row: Row) {
  const value = row[scope.field];
  if (scope.kind === 'where') return (typeof value === 'boolean' ? Number(value) : value) === scope.value;
  if (scope.kind === 'mine') return [value].flat().includes(world.staff.inside[role].id);
  const field = resource.fields[scope.field];
  if (field?.kind !== 'reference' || !value) return false;
  const target = resourceNamed(field.target);
  return covers(world, target, role, 'read', await world.api.get(world.rowPath(target, { id: value })));
}
