import { ROLES, type Viewer } from '@/domain/roles';
import { can } from './access';
import type { Resource } from './resource';

/** Administrators and supervisors may export whatever they may read, on every plan. */
export function canExport(resource: Resource, viewer: Viewer): boolean {
  return !resource.root && viewer.role !== ROLES.operator && can(resource, viewer, 'read');
}

/** Administrators alone import, and so get the templates. */
export function canImport(resource: Resource, viewer: Viewer): boolean {
  return !resource.root && viewer.role === ROLES.admin && can(resource, viewer, 'create');
}
