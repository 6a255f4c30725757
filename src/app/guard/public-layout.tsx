import { useContext, type ReactNode } from 'react';
import { Navigate, Outlet, useLocation, useMatch } from 'react-router';
import { WorkspaceContext } from '@/hooks/business-context';
import { returnPathIn } from '@/client/return-path';

/** The screens for those who are signed out. Anyone else goes on to where they were heading, but for a reset link. */
export function PublicLayout(): ReactNode {
  const { account } = useContext(WorkspaceContext);
  const { search } = useLocation();
  const isReset = useMatch('/reset-password') !== null;
  return account && !isReset ? <Navigate to={returnPathIn(search) ?? '/'} replace /> : <Outlet />;
}
