import { useOne } from '@refinedev/core';
import { Fragment, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { ErrorView } from '@/components/error-view';
import { NotFound } from '@/components/not-found';
import { Spinner } from '@/components/spinner';
import type { ApiError } from '@/client/api-error';
import { routeOf, type Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';

interface RowLoaderProps {
  resource: Resource;
  /** For a form: waits for a fresh row rather than a cached one, and keeps showing it even if it is later deleted. */
  once?: boolean;
  children: (row: AnyRow) => ReactNode;
}

const ONCE = { liveMode: 'off', queryOptions: { gcTime: 0 }, meta: { once: true } } as const;

/** Loads the row that the route names, and shows a loader until then, or an error if there is none. */
export function RowLoader({ resource, once, children }: RowLoaderProps): ReactNode {
  const { id = '' } = useParams();
  const { query } = useOne<AnyRow, ApiError>({
    resource: resource.name,
    id,
    errorNotification: false,
    ...(once && ONCE),
  });
  // Refine keeps showing the previous row while it loads the next.
  const row = query.isPlaceholderData ? undefined : query.data?.data;
  const isGone = query.error?.refused === true;

  if (row && (once === true || !isGone)) return <Fragment key={row.id}>{children(row)}</Fragment>;
  if (isGone) return <NotFound back={routeOf(resource)} />;
  return query.error ? (
    <ErrorView message={query.error.message} onRetry={() => void query.refetch()} />
  ) : (
    <Spinner />
  );
}
