import { useCan } from '@refinedev/core';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { firstAllowedPath } from '@/app/route-table';
import { BUSINESS_PARAMETER, useOptionalViewer } from '@/hooks/business-context';
import type { PageEntry } from '@/client/page-entry';
import { withReturnPath } from '@/client/return-path';
import { tabHistory } from '@/client/session';
import { CheckedPage } from './checked-page';
import { FollowBusinessLink } from './follow-business-link';

/** Lets a signed-in user into a page, or sends them where they belong. An unknown path has no page. */
export function Guard({ page }: { page?: PageEntry }): ReactNode {
  const viewer = useOptionalViewer();
  const { pathname, search, hash } = useLocation();
  const { key = 'unknown', module, roles, requireOwner } = page ?? {};
  const needs = { module, roles, requireOwner };
  const { data: access } = useCan({ resource: key, action: 'open', params: { needs } });

  const namedBusiness = new URLSearchParams(search).get(BUSINESS_PARAMETER);
  if (namedBusiness !== null) return <FollowBusinessLink key={namedBusiness} businessId={namedBusiness} />;

  if (!viewer && page?.access !== 'account') {
    // A page of the business that was just left means nothing in the next one.
    const link = page && !tabHistory.businessId ? pathname + search + hash : undefined;
    return <Navigate to={withReturnPath('/business', link)} state={{ redirected: true }} replace />;
  }
  if (viewer && !(page && access?.can)) return <Navigate to={firstAllowedPath(viewer)} replace />;
  return page && <CheckedPage key={pathname} page={page} />;
}
