import { useEffect, useState, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { ErrorView } from '@/components/error-view';
import { ApiError, errorMessage } from '@/client/api-error';
import { BUSINESS_PARAMETER, useOptionalBusiness } from '@/hooks/business-context';
import { i18n } from '@/client/i18n';
import { notify } from '@/client/toasts';
import { endSession, selectBusiness } from '@/client/session-sync';
import { Checking, firstCheckDone } from './checked-page';

/** Selects the business that the URL names for this tab, then drops the name. */
export function FollowBusinessLink({ businessId }: { businessId: string }): ReactNode {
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
