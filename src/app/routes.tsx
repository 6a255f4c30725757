import type { RouteObject } from 'react-router';
import { ErrorView } from '@/components/error-view';
import { Guard } from './guard/guard';
import { PublicLayout } from './guard/public-layout';
import { SignedInLayout } from './guard/signed-in-layout';
import { LazyScreen } from './lazy-screen';
import { RefineRoot } from './refine-root';
import { routeTable } from './route-table';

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
