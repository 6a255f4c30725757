import { useContext, type ReactNode } from 'react';
import { Navigate, Outlet, useLocation, type RouteObject } from 'react-router';
import { loadMessages } from '@/client/i18n';
import { returnPathIn, withReturnPath } from '@/client/return-path';
import { tabHistory } from '@/client/session';
import { ErrorView } from '@/components/error-view';
import { BUSINESS_PARAMETER, linkInBusiness, WorkspaceContext } from '@/hooks/business-context';
import { Guard } from './guard/guard';
import { LazyScreen, type ScreenLoader } from './lazy-screen';
import { RefineRoot } from './refine-root';
import { routeTable } from './route-table';

/** The screens for those who are signed out. A signed-in user is redirected, except from a link that was mailed. */
function PublicLayout(): ReactNode {
  const { account } = useContext(WorkspaceContext);
  const { pathname, search } = useLocation();
  const isMailedLink = /^\/(reset-password|verify-email|confirm-email|stop-digest)\/?$/i.test(pathname);
  return account && !isMailedLink ? <Navigate to={returnPathIn(search) ?? '/'} replace /> : <Outlet />;
}

const loadShell: ScreenLoader = async () => {
  const [{ Shell }] = await Promise.all([import('@/app/shell/shell'), loadMessages('everyPage')]);
  return Shell;
};

function SignedInLayout(): ReactNode {
  const { account } = useContext(WorkspaceContext);
  const { pathname, search, hash } = useLocation();
  if (account) return <LazyScreen load={loadShell} />;

  const here = pathname + search + hash;
  const { businessId, loggedOut } = tabHistory;
  const namesBusiness = new URLSearchParams(search).has(BUSINESS_PARAMETER);
  const link = businessId && !namesBusiness ? linkInBusiness(here, businessId) : here;
  return <Navigate to={withReturnPath('/login', loggedOut ? undefined : link)} replace />;
}

const publicRoutes = routeTable
  .filter(({ access }) => access === 'public')
  .map(({ path, load }) => ({ path, element: <LazyScreen load={load} /> }));

const guardedRoutes = routeTable
  .filter(({ access }) => access !== 'public')
  .map((page) => ({ path: page.path, element: <Guard page={page} />, errorElement: <ErrorView /> }));

export const routes: RouteObject[] = [
  {
    element: <RefineRoot />,
    errorElement: <ErrorView />,
    children: [
      { element: <PublicLayout />, children: publicRoutes },
      {
        element: <SignedInLayout />,
        children: [...guardedRoutes, { path: '/', element: <Guard /> }, { path: '*', element: <Guard /> }],
      },
    ],
  },
];
