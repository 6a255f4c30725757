import type { AccessControlProvider, CanParams, CanReturnType } from '@refinedev/core';
import type { QueryClient } from '@tanstack/react-query';
import type { PageNeeds } from '@/client/page-entry';
import { serverNow } from '@/client/server-clock';
import { sessionStore } from '@/client/session';
import { hasModule, roleName, type Viewer } from '@/domain/roles';
import { findResource } from '@/resources/registry';
import { can, canExport, canImport } from '@/schema/access';
import type { Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';

/** Refine's names for the actions that the declarations grant. Any other, such as `review`, goes as it is. */
const ACTIONS: Record<string, string> = { list: 'read', show: 'read', edit: 'update', clone: 'create' };

/**
 * The provider's answer for code that cannot call `useMay`, such as a filter over resources or an extension's
 * `when`. With a row, the resource's rules about rows count too.
 */
export function may(viewer: Viewer, resource: Resource, action: string, row?: object): boolean {
  if (action === 'export') return canExport(resource, viewer);
  if (action === 'import') return canImport(resource, viewer);
  return can(resource, viewer, ACTIONS[action] ?? action, row && { row: row as AnyRow, now: serverNow() });
}

/** The same for a page. */
export function mayOpen(viewer: Viewer, page: PageNeeds): boolean {
  return (
    hasModule(viewer, page.module) &&
    (page.roles?.includes(roleName(viewer.role)) ?? true) &&
    (viewer.owner || !page.requireOwner)
  );
}

/** Refine's question names a row in `params.row`. The action `open` asks about the page in `params.needs`. */
function answer({ resource: name = '', action, params }: CanParams): CanReturnType {
  const session = sessionStore.get();
  if (!session?.business) return { can: false };
  const viewer = { ...session.business, userId: session.user.id };
  if (action === 'open') return { can: mayOpen(viewer, params?.needs as PageNeeds) };
  const resource = findResource(name);
  return { can: resource !== undefined && may(viewer, resource, action, params?.row as object | undefined) };
}

/** Answers with the rules that the server enforces. It reads only the stored session, so it works offline. */
export const accessControlProvider: AccessControlProvider = {
  can: async (question) => answer(question),
  options: {
    buttons: { enableAccessControl: true, hideIfUnauthorized: true },
    queryOptions: { staleTime: Infinity, gcTime: 0 },
  },
};

type AccessKey = [kind: string, resource: string, action: string, rest: Pick<CanParams, 'params'>];

/**
 * Refine awaits `can`, so a guarded button would appear a frame after its page and push the rest aside. This
 * answers each question as it enters the cache, which gives `useCan` and `CanAccess` the answer in their first render.
 */
export function answerAccessAtOnce(client: QueryClient): void {
  client.getQueryCache().subscribe(({ type, query }) => {
    if (type !== 'added' || query.queryKey[0] !== 'access') return;
    const [, resource, action, { params }] = query.queryKey as AccessKey;
    query.setData(answer({ resource, action, params }));
  });
}
