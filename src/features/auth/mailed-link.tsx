import Stack from '@mui/material/Stack';
import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'react-router';
import { Logo } from '@/components/logo';

/* What the pages that a mail links to have in common. */

export function useMailedToken(): string {
  // Mail programs may append parameters of their own to the link.
  const [token = ''] = useLocation().search.slice(1).split(/[&=]/);
  return token;
}

export function MailedLinkLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <Stack
      component="main"
      spacing={5}
      sx={{ maxWidth: 430, minHeight: '100dvh', mx: 'auto', p: 2.5, justifyContent: 'center' }}
    >
      <Logo />
      {children}
    </Stack>
  );
}
