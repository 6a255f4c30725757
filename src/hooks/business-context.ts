import { createContext, useCallback, useContext, useMemo } from 'react';
import type { Viewer } from '@/domain/roles';
import type { Business } from '@/resources/businesses';
import type { Account } from '@/client/session';

/** Who is working in this tab, and in which business. */
export interface Workspace {
  account?: Account;
  business?: Business;
}

export const WorkspaceContext = createContext<Workspace>({});

/** The query parameter by which a link names its business. */
export const BUSINESS_PARAMETER = 'business';

export function useAccount(): Account {
  const { account } = useContext(WorkspaceContext);
  if (!account) throw new Error('Nobody is signed in. A page that needs an account cannot be "public".');
  return account;
}

export function useOptionalBusiness(): Business | undefined {
  return useContext(WorkspaceContext).business;
}

export function useBusiness(): Business {
  const business = useOptionalBusiness();
  if (!business) throw new Error('No business is selected. Give this page "business" access.');
  return business;
}

export function useOptionalViewer(): Viewer | undefined {
  const { account, business } = useContext(WorkspaceContext);
  const userId = account?.id;
  return useMemo(
    () =>
      userId && business
        ? { userId, role: business.role, owner: business.owner, modules: business.modules }
        : undefined,
    [userId, business],
  );
}

export function useViewer(): Viewer {
  const viewer = useOptionalViewer();
  if (!viewer) throw new Error('No business is selected. Give this page "business" access.');
  return viewer;
}

/** Names a business in an in-app link. Following the link selects that business. */
export function linkInBusiness(link: string, businessId: string): string {
  const url = new URL(link, window.location.origin);
  url.searchParams.set(BUSINESS_PARAMETER, businessId);
  return link.startsWith('/') ? url.pathname + url.search + url.hash : url.href;
}

/** Makes an in-app path or URL fit to share: it opens in this business whichever the reader had selected. */
export function useBusinessLink(): (link: string) => string {
  const { id } = useBusiness();
  return useCallback((link) => linkInBusiness(link, id), [id]);
}
