import { ROLES, type Viewer } from '@/domain/roles';
import { can } from '@/schema/access';
import type { Resource } from '@/schema/resource';

export function isImporter({ role }: Viewer): boolean {
  return role === ROLES.admin;
}

/** Import is for administrators, and gives them nothing that they could not enter by hand. */
export function mayImport(viewer: Viewer, resource: Resource): boolean {
  return isImporter(viewer) && can(resource, viewer, 'create');
}
