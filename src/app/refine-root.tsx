import { Refine, type ResourceProps } from '@refinedev/core';
import routerProvider from '@refinedev/react-router';
import { keepPreviousData, MutationCache, notifyManager, QueryClient } from '@tanstack/react-query';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { Outlet } from 'react-router';
import { NamedIcon } from '@/components/named-icon';
import { accessControlProvider, answerAccessAtOnce } from '@/providers/access-control-provider';
import { ApiError } from '@/client/api-error';
import { authProvider } from '@/providers/auth-provider';
import { useOptionalBusiness, useOptionalViewer, WorkspaceContext } from '@/hooks/business-context';
import { i18nProvider } from '@/providers/i18n-provider';
import { createLazyDataProvider } from '@/providers/lazy-data-provider';
import { createLiveProvider } from '@/providers/live-provider';
import { notificationProvider } from '@/providers/notification-provider';
import { sessionStore } from '@/client/session';
import { useStore } from '@/client/store';
import { resources } from '@/resources/registry';
import { routeOf, type Resource } from '@/schema/resource';
import { menuPages, needsOf } from './route-table';

function routesOf(resource: Resource): ResourceProps {
  const list = routeOf(resource);
  return { name: resource.name, list, create: `${list}/new`, show: `${list}/:id`, edit: `${list}/:id/edit` };
}

/** The menu's pages in its order, declared or written by hand, then the other declarations. A label is a message key. */
const refineResources: ResourceProps[] = [
  ...menuPages.map((page) => {
    const { key, path, label, icon, menu } = page;
    const resource = resources.find((declared) => routeOf(declared) === path);
    return {
      ...(resource ? routesOf(resource) : { name: key, list: path }),
      meta: {
        label,
        icon: <NamedIcon name={icon} />,
        group: menu?.group,
        part: menu?.part,
        needs: needsOf(page),
      },
    };
  }),
  ...resources
    .filter((resource) => !menuPages.some(({ path }) => path === routeOf(resource)))
    .map((resource) => ({ ...routesOf(resource), meta: { hide: true } })),
];

// React Query reports a pending write after a timer by default, which leaves time to press Save twice.
notifyManager.setScheduler(queueMicrotask);

function createQueryClient(): QueryClient {
  // Offline, a call fails and says so, instead of waiting unseen for the network.
  const networkMode = 'always';
  const client: QueryClient = new QueryClient({
    mutationCache: new MutationCache({
      // Any write drops what was read for the pages that are not on screen. The next one would otherwise show the old
      // figures until they are read again, and an action taken meanwhile would be refused as stale.
      onSuccess: () => client.removeQueries({ queryKey: ['data'], type: 'inactive' }),
    }),
    defaultOptions: {
      queries: {
        networkMode,
        refetchOnWindowFocus: false,
        placeholderData: keepPreviousData,
        retry: (failures, error) => failures < 1 && error instanceof ApiError && !error.refused,
      },
      mutations: { networkMode },
    },
  });
  answerAccessAtOnce(client);
  return client;
}

function BoundRefine(): ReactNode {
  const businessId = useOptionalBusiness()?.id;
  const viewer = useOptionalViewer();
  const [{ queryClient, dataProvider, liveProvider }] = useState(() => {
    const client = createQueryClient();
    const isFetching = (resource: string): boolean =>
      client.isFetching({ queryKey: ['data', 'default', resource] }) > 0;
    return {
      queryClient: client,
      dataProvider: createLazyDataProvider(businessId),
      liveProvider: createLiveProvider(businessId, isFetching),
    };
  });
  // A role or a module can change while a page is open.
  useEffect(() => {
    void queryClient.invalidateQueries({ queryKey: ['access'] });
  }, [queryClient, viewer]);

  return (
    <Refine
      resources={refineResources}
      routerProvider={routerProvider}
      dataProvider={dataProvider}
      authProvider={authProvider}
      accessControlProvider={accessControlProvider}
      liveProvider={liveProvider}
      i18nProvider={i18nProvider}
      notificationProvider={notificationProvider}
      options={{
        disableTelemetry: true,
        disableRouteChangeHandler: true,
        liveMode: 'auto',
        mutationMode: 'pessimistic',
        reactQuery: { clientConfig: queryClient },
      }}
    >
      <Outlet />
    </Refine>
  );
}

/** Starts afresh for each session and business, so nothing of the last one stays on screen or in the cache. */
export function RefineRoot(): ReactNode {
  const session = useStore(sessionStore);
  const workspace = useMemo(() => ({ account: session?.user, business: session?.business }), [session]);
  return (
    <WorkspaceContext value={workspace}>
      <BoundRefine key={`${session?.sessionId}/${session?.business?.id}`} />
    </WorkspaceContext>
  );
}
