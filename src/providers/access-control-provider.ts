import type { AccessControlProvider, CanParams, CanReturnType } from '@refinedev/core';
import type { QueryClient } from '@tanstack/react-query';
import { mayOpen, type PageNeeds } from '@/client/page-entry';
import { serverNow } from '@/client/server-clock';
import { sessionStore } from '@/client/session';
import { findResource } from '@/resources/registry';
import { can } from '@/schema/access';
import type { AnyRow } from '@/schema/row';

/** Refine's names for the actions that the declarations grant. Any other, such as `review`, goes as it is. */
const ACTIONS: Record<string, string> = { list: 'read', show: 'read', edit: 'update', clone: 'create' };

/** `params.row` brings in a resource's rules about rows. The action `open` asks about the page in `params.needs`. */
function answer({ resource: name = '', action, params }: CanParams): CanReturnType {
  const session = sessionStore.get();
  if (!session?.business) return { can: false };
  const viewer = { ...session.business, userId: session.user.id };
  if (action === 'open') return { can: mayOpen(params?.needs as PageNeeds, viewer) };
  const resource = findResource(name);
  const row = params?.row as AnyRow | undefined;
  const subject = row && { row, now: serverNow() };
  return { can: resource !== undefined && can(resource, viewer, ACTIONS[action] ?? action, subject) };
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
