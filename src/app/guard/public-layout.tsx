import { useContext, type ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { WorkspaceContext } from '@/providers/business-context';
import { returnPathIn } from '@/providers/return-path';

/** The screens for those who are signed out. Anyone else goes on to where they were heading. */
export function PublicLayout(): ReactNode {
  const { account } = useContext(WorkspaceContext);
  const { search } = useLocation();
  return account ? <Navigate to={returnPathIn(search) ?? '/'} replace /> : <Outlet />;
}
