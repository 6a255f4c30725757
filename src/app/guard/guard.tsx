import { useCan } from '@refinedev/core';
import { useEffect, useState, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { menuPages, needsOf } from '@/app/route-table';
import { ApiError, errorMessage } from '@/client/api-error';
import { i18n } from '@/client/i18n';
import type { PageEntry } from '@/client/page-entry';
import { withReturnPath } from '@/client/return-path';
import { tabHistory } from '@/client/session';
import { endSession, selectBusiness } from '@/client/session-sync';
import { notify } from '@/client/toasts';
import { ErrorView } from '@/components/error-view';
import { BUSINESS_PARAMETER, useOptionalBusiness, useOptionalViewer } from '@/hooks/business-context';
import { CheckedPage, Checking, firstCheckDone } from './checked-page';
import type { Viewer } from '@/domain/roles';
import { mayOpen } from '@/providers/access-control-provider';

/** Where the root, an unknown path and a forbidden page lead. */
function firstAllowedPath(viewer: Viewer): string {
  return menuPages.find((page) => page.menu?.group === 'main' && mayOpen(viewer, page))?.path ?? '/profile';
}

/** Selects the business that the URL names for this tab, then drops the name. */
function FollowBusinessLink({ businessId }: { businessId: string }): ReactNode {
  const isSelected = useOptionalBusiness()?.id === businessId;
  const { pathname, search, hash, state } = useLocation();
  const [isForeign, setForeign] = useState(false);
  const [failure, setFailure] = useState<string>();

  useEffect(() => {
    if (isSelected || !businessId) return;
    selectBusiness(businessId).then(
      (isMember) => {
        if (!isMember) notify('warning', i18n.t('shell.foreignLink'));
        setForeign(!isMember);
      },
      (error: unknown) => {
        if (error instanceof ApiError && error.statusCode === 401) endSession(error);
        else {
          setFailure(errorMessage(error));
          firstCheckDone.set(true);
        }
      },
    );
  }, [businessId, isSelected]);

  if (isSelected || !businessId) {
    const rest = new URLSearchParams(search);
    rest.delete(BUSINESS_PARAMETER);
    return <Navigate to={{ pathname, search: rest.toString(), hash }} state={state} replace />;
  }
  if (isForeign) return <Navigate to="/" replace />;
  return failure ? <ErrorView message={failure} /> : <Checking />;
}

/** Lets a signed-in user into a page, or sends them where they belong. An unknown path has no page. */
export function Guard({ page }: { page?: PageEntry }): ReactNode {
  const viewer = useOptionalViewer();
  const { pathname, search, hash } = useLocation();
  const params = { needs: needsOf(page ?? {}) };
  const { data: access } = useCan({ resource: page?.key, action: 'open', params });

  const namedBusiness = new URLSearchParams(search).get(BUSINESS_PARAMETER);
  if (namedBusiness !== null) return <FollowBusinessLink key={namedBusiness} businessId={namedBusiness} />;

  if (!viewer && page?.access !== 'account') {
    // Come back here once a business is chosen, unless the page belongs to one that the user has just left.
    const link = page && !tabHistory.businessId ? pathname + search + hash : undefined;
    return <Navigate to={withReturnPath('/business', link)} state={{ redirected: true }} replace />;
  }
  if (viewer && !(page && access?.can)) return <Navigate to={firstAllowedPath(viewer)} replace />;
  return page && <CheckedPage key={pathname} page={page} />;
}
