import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { FormEvent, ReactNode } from 'react';
import { Link as RouterLink, useLocation } from 'react-router';
import { useDocumentTitle } from '@/components/use-document-title';
import { returnPathIn, withReturnPath } from '@/client/return-path';

interface AuthCardProps {
  title: string;
  intro?: string;
  onSubmit?: (event: FormEvent) => void;
  footer?: ReactNode;
  children: ReactNode;
}

export function AuthCard({ title, intro, onSubmit, footer, children }: AuthCardProps): ReactNode {
  useDocumentTitle(title);
  const asForm = onSubmit && { component: 'form' as const, noValidate: true, onSubmit };
  return (
    <Stack spacing={2.25} {...asForm}>
      <div>
        <Typography variant="h4" component="h1">
          {title}
        </Typography>
        {intro && (
          <Typography color="text.secondary" sx={{ my: 1 }}>
            {intro}
          </Typography>
        )}
      </div>
      {children}
      {footer && (
        <Typography variant="body2" color="text.secondary" align="center">
          {footer}
        </Typography>
      )}
    </Stack>
  );
}

/** Another of these screens, remembering the page that the visitor was heading for. */
export function useAuthPath(path: string): string {
  return withReturnPath(path, returnPathIn(useLocation().search));
}

export function AuthLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Link component={RouterLink} to={useAuthPath(to)} variant="body2">
      {children}
    </Link>
  );
}
