import type { AccessControlProvider } from '@refinedev/core';
import { hasModule, type Viewer } from '@/domain/roles';
import { findResource } from '@/resources/registry';
import { can } from '@/schema/access';
import type { AnyRow } from '@/schema/row';
import { serverNow } from '@/client/server-clock';

const ACTIONS: Record<string, string> = {
  list: 'read',
  show: 'read',
  edit: 'update',
  clone: 'create',
  restore: 'delete',
};

/**
 * Answers with the rules that the server enforces. `params.row` brings in a resource's rules about rows.
 * A name that is no resource is taken for a module.
 */
export function createAccessControlProvider(viewer: Viewer | undefined): AccessControlProvider {
  return {
    can: async ({ resource: name, action, params }) => {
      if (!viewer || !name) return { can: false };
      const resource = findResource(name);
      if (!resource) return { can: hasModule(viewer, name) };
      const row = params?.row as AnyRow | undefined;
      return { can: can(resource, viewer, ACTIONS[action] ?? action, row && { row, now: serverNow() }) };
    },
    options: { buttons: { enableAccessControl: true, hideIfUnauthorized: true } },
  };
}
