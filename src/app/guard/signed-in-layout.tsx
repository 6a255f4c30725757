import { useContext, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { LazyScreen } from '@/app/lazy-screen';
import type { ScreenLoader } from '@/app/use-screen';
import { BUSINESS_PARAMETER, linkInBusiness, WorkspaceContext } from '@/hooks/business-context';
import { loadAllMessages } from '@/client/i18n';
import { withReturnPath } from '@/client/return-path';
import { tabHistory } from '@/client/session';

const loadShell: ScreenLoader = async () => {
  const [{ Shell }] = await Promise.all([import('@/app/shell/shell'), loadAllMessages()]);
  return Shell;
};

export function SignedInLayout(): ReactNode {
  const { account } = useContext(WorkspaceContext);
  const { pathname, search, hash } = useLocation();
  if (account) return <LazyScreen load={loadShell} />;

  const here = pathname + search + hash;
  const { businessId, loggedOut } = tabHistory;
  const namesBusiness = new URLSearchParams(search).has(BUSINESS_PARAMETER);
  const link = businessId && !namesBusiness ? linkInBusiness(here, businessId) : here;
  return <Navigate to={withReturnPath('/login', loggedOut ? undefined : link)} replace />;
}
