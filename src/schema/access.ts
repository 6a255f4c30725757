import { hasModule, roleName, ROLES, type Role, type Viewer } from '@/domain/roles';
import type { ErrorCode } from '@locales/error-code';
import type { Resource } from './resource';
import type { AnyRow } from './row';
import type { Scope } from './scope';

export function scopeFor(resource: Resource, role: Role, action: string): Scope | undefined {
  return resource.access[roleName(role)]?.[action];
}

/** A role that has no pages for the resource has no module to switch off, so its grants always apply. */
export function isModuleOpen({ page }: Resource, viewer: Viewer): boolean {
  const hasScreens = page.embedded ?? page.roles.includes(roleName(viewer.role));
  return !hasScreens || hasModule(viewer, page.module);
}

/**
 * The one answer to "may this member do that?", for the browser's controls and the server's routes.
 * It takes the row's being in scope for granted: the server gives out no other rows.
 */
export function can(
  resource: Resource,
  viewer: Viewer,
  action: string,
  subject?: { row: AnyRow; now: number },
): boolean {
  if (!scopeFor(resource, viewer.role, action) || !isModuleOpen(resource, viewer)) return false;
  return !subject || (resource.allows?.(action, subject.row, { viewer, now: subject.now }) ?? true);
}

/** Why a row takes no change from anyone, if it takes none. */
export function whyClosed(resource: Resource, row: AnyRow): ErrorCode | undefined {
  return row.archived ? 'archived' : resource.closed?.(row);
}

/** All but operators may export whatever they may read, on every plan. */
export function canExport(resource: Resource, viewer: Viewer): boolean {
  return !resource.root && viewer.role !== ROLES.operator && can(resource, viewer, 'read');
}

/** Whether it has import routes and a template. An import could not show what a row shows only once. */
export function isImportable({ root, page, fields }: Resource): boolean {
  return !root && !page.embedded && !Object.values(fields).some(({ shownOnce }) => shownOnce);
}

/** Administrators alone import, and so get the templates. */
export function canImport(resource: Resource, viewer: Viewer): boolean {
  return isImportable(resource) && viewer.role === ROLES.admin && can(resource, viewer, 'create');
}
