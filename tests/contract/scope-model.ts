import type { RoleName } from '@/domain/roles';
import { resourceNamed } from '@/resources/registry';
import type { Resource } from '@/schema/resource';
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
  const name = (scope.kind === 'through' && !row[scope.field] && scope.or) || scope.field;
  const value = row[name];
  if (scope.kind === 'where') return value === scope.value;
  if (scope.kind === 'mine') return [value].flat().includes(world.staff.inside[role].id);
  const field = resource.fields[name];
  if (field?.kind !== 'reference' || !value) return false;
  const target = resourceNamed(field.target);
  return covers(world, target, role, 'read', await world.api.get(world.rowPath(target, { id: value })));
}
