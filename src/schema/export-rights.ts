import { ROLES, type Viewer } from '@/domain/roles';
import { can } from './access';
import type { Resource } from './resource';

/** Administrators and supervisors take out whatever they may read, on every plan. */
export function canExport(resource: Resource, viewer: Viewer): boolean {
  return !resource.root && viewer.role !== ROLES.operator && can(resource, viewer, 'read');
}

/** A template is for those who can import it. */
export function canUseTemplate(resource: Resource, viewer: Viewer): boolean {
  return !resource.root && viewer.role === ROLES.admin && can(resource, viewer, 'create');
}
