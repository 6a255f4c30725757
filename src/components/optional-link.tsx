import Link from '@mui/material/Link';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';

/** A link in the colour of the text around it, or that text alone where there is nowhere to go. */
export function OptionalLink({ to, children }: { to: string | undefined; children: ReactNode }): ReactNode {
  if (to === undefined) return children;
  return (
    <Link component={RouterLink} to={to} color="inherit" sx={{ fontWeight: 'inherit' }}>
      {children}
    </Link>
  );
}
