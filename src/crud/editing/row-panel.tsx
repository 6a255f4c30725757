import { Suspense, type ReactNode } from 'react';
import { Navigate } from 'react-router';
import { lazyPart } from '@/crud/extensions/extension';
import type { ResourceListState } from '@/crud/list/use-resource-list';
import { rowRoute } from '@/crud/routes';
import { useIsPhone } from '@/crud/use-is-phone';
import { usePanelRow } from './use-panel-row';

const RowDrawer = lazyPart(async () => (await import('./row-drawer')).RowDrawer);

/** The row that the URL names, beside its list. A phone has no room for both, and gets the row's page. */
export function RowPanel({ list }: { list: ResourceListState }): ReactNode {
  const [id, onOpen] = usePanelRow();
  const isPhone = useIsPhone();
  if (!id) return null;
  if (isPhone) return <Navigate to={rowRoute(list.resource, encodeURIComponent(id))} replace />;
  return (
    <Suspense>
      <RowDrawer {...{ list, id, onOpen }} />
    </Suspense>
  );
}
