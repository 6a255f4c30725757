import CloudOffOutlined from '@mui/icons-material/CloudOffOutlined';
import Stack from '@mui/material/Stack';
import { CanAccess, useIsAuthenticated } from '@refinedev/core';
import { useCallback, useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useBeforeUnload } from 'react-router';
import { LazyScreen, useScreen } from '@/app/lazy-screen';
import { worksOffline } from '@/app/route-table';
import { ApiError } from '@/client/api-error';
import { connectionLost } from '@/client/live-events';
import type { PageEntry } from '@/client/page-entry';
import { readSharedSession, sessionStore } from '@/client/session';
import { endSession } from '@/client/session-sync';
import { createStore, useStore } from '@/client/store';
import { ActionButton } from '@/components/action-button';
import { ErrorView } from '@/components/error-view';
import { LogoLoader } from '@/components/logo-loader';
import { MessageView } from '@/components/message-view';
import { useDocumentTitle } from '@/components/use-document-title';
import { may } from '@/providers/access-control-provider';
import { fuelLogs } from '@/resources/fuel-logs';

/** How long a page that works offline waits on a weak signal before it opens, with the check still running. */
const OFFLINE_PATIENCE = 1500;
const RETRY_PAUSE = 5000;

/** False from the loading of the app until its first session check has an outcome. Until then nothing renders. */
export const firstCheckDone = createStore(false);

/** The loader that shows in place of a page while its session is checked. */
export function Checking(): ReactNode {
  return useStore(firstCheckDone) && <LogoLoader />;
}

/** Whether the user may log fuel in this tab's business, or in the one that another tab was last in. */
function deviceLogsFuel(): boolean {
  return [sessionStore.get(), readSharedSession()].some(
    (session) =>
      session?.business && may({ ...session.business, userId: session.user.id }, fuelLogs, 'create'),
  );
}

function endsSession(error: ApiError, offline: boolean): boolean {
  // An answer without one of our error codes comes from a proxy or a captive portal, and says nothing about the session.
  const isRefusal = error.refused && error.problem.code !== 'unknownApiError';
  return isRefusal || !(offline || deviceLogsFuel());
}

interface SessionCheck {
  passed: boolean;
  /** Why the page cannot open, although the user stays signed in. The check is then repeated until it passes. */
  obstacle?: ApiError;
  retry: () => void;
}

function useSessionCheck(offline: boolean): SessionCheck {
  const { data, isFetchedAfterMount, refetch } = useIsAuthenticated({ queryOptions: { gcTime: 0 } });
  const [passed, setPassed] = useState(false);
  const result = isFetchedAfterMount ? data : undefined;
  const error = result?.error instanceof ApiError ? result.error : undefined;
  const fatal = error && endsSession(error, offline) ? error : undefined;
  if (result && !fatal && (offline || !error) && !passed) setPassed(true);
  const obstacle = passed || fatal ? undefined : error;
  const retry = useCallback(() => void refetch({ cancelRefetch: false }), [refetch]);

  // Some browsers fail a pending request as the page reloads, which says nothing about the session.
  const isUnloading = useRef(false);
  useBeforeUnload(useCallback(() => void (isUnloading.current = true), []));
  useEffect(() => {
    if (fatal && !isUnloading.current) endSession(fatal);
  }, [fatal]);
  useEffect(() => {
    if (!offline) return;
    const timer = window.setTimeout(() => setPassed(true), OFFLINE_PATIENCE);
    return () => window.clearTimeout(timer);
  }, [offline]);

  const isBlocked = obstacle !== undefined;
  useEffect(() => {
    if (!isBlocked) return;
    const timer = window.setInterval(retry, RETRY_PAUSE);
    const stopListening = connectionLost.subscribe(retry);
    return () => {
      window.clearInterval(timer);
      stopListening();
    };
  }, [isBlocked, retry]);
  useLayoutEffect(() => {
    if (passed || isBlocked) firstCheckDone.set(true);
  }, [passed, isBlocked]);
  return { passed, obstacle, retry };
}

function NoConnection({ onRetry }: { onRetry: () => void }): ReactNode {
  const { t } = useTranslation();
  useDocumentTitle(t('shell.offline'));
  return (
    <MessageView
      icon={<CloudOffOutlined fontSize="large" />}
      title={t('shell.offline')}
      message={t('shell.needsConnection')}
    >
      <Stack direction="row" useFlexGap spacing={1.5} sx={{ flexWrap: 'wrap', justifyContent: 'center' }}>
        <CanAccess resource={fuelLogs.name} action="create">
          <ActionButton action="create" to="/fuel/new">
            {t('resources.fuel-logs.add')}
          </ActionButton>
        </CanAccess>
        <ActionButton action="refresh" onClick={onRetry}>
          {t('common.retry')}
        </ActionButton>
      </Stack>
    </MessageView>
  );
}

/** Shows nothing of a page until the server has confirmed the session. Its script loads meanwhile. */
export function CheckedPage({ page }: { page: PageEntry }): ReactNode {
  const { failure } = useScreen(page.load);
  const offline = worksOffline(page.path);
  const { passed, obstacle, retry } = useSessionCheck(offline);
  useEffect(() => {
    window.scrollTo(0, 0);
  }, []);

  // A browser does not ask again for a script that failed, so a page that waited for the connection loads anew.
  const [hasWaited, setWaited] = useState(false);
  if (obstacle && !hasWaited) setWaited(true);
  const mustReload = passed && hasWaited && failure !== undefined;
  useEffect(() => {
    if (mustReload) window.location.reload();
  }, [mustReload]);

  if (passed && !mustReload) return <LazyScreen load={page.load} />;
  if (!obstacle) return <Checking />;
  return obstacle.unanswered ? (
    <NoConnection onRetry={retry} />
  ) : (
    <ErrorView message={obstacle.message} onRetry={retry} />
  );
}
