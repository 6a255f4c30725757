import { useIsAuthenticated } from '@refinedev/core';
import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { useBeforeUnload } from 'react-router';
import { LazyScreen } from '@/app/lazy-screen';
import { worksOffline } from '@/app/route-table';
import { useScreen } from '@/app/use-screen';
import { LogoLoader } from '@/components/logo-loader';
import { ApiError } from '@/providers/api-error';
import type { PageEntry } from '@/providers/page-entry';
import { endSession } from '@/providers/session-sync';

/** How long a page that works offline waits on a weak signal before it opens, with the check still running. */
const OFFLINE_PATIENCE = 1500;

function useSessionCheck(offline: boolean): boolean {
  const { data, isFetchedAfterMount } = useIsAuthenticated({ queryOptions: { gcTime: 0 } });
  const [passed, setPassed] = useState(false);
  const result = isFetchedAfterMount ? data : undefined;
  const error = result?.error instanceof ApiError ? result.error : undefined;
  const fatal = error && (error.refused || !offline) ? error : undefined;
  if (result && !fatal && !passed) setPassed(true);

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
  return passed;
}

/** Shows nothing of a page until the server has vouched for the session. Its script loads meanwhile. */
export function CheckedPage({ page }: { page: PageEntry }): ReactNode {
  useScreen(page.load);
  useEffect(() => {
    window.scrollTo(0, 0);
  }, []);
  return useSessionCheck(worksOffline(page.path)) ? <LazyScreen load={page.load} /> : <LogoLoader />;
}
