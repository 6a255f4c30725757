import Stack from '@mui/material/Stack';
import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'react-router';
import { pickLanguage, preferencesStore } from '@/client/preferences';
import { useStore } from '@/client/store';
import { LanguageSelect } from '@/components/language-select';
import { Logo } from '@/components/logo';

/* What the pages that a mail links to have in common. */

export function useMailedToken(): string {
  // Mail programs may append parameters of their own to the link.
  const [token = ''] = useLocation().search.slice(1).split(/[&=]/);
  return token;
}

/** A mail is often opened in a browser that has never logged in, and so does not know its reader's language. */
export function MailedLinkLayout({ children }: { children: ReactNode }): ReactElement {
  const { language } = useStore(preferencesStore);
  return (
    <Stack
      component="main"
      spacing={5}
      sx={{ maxWidth: 430, minHeight: '100dvh', mx: 'auto', p: 2.5, justifyContent: 'center' }}
    >
      <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between' }}>
        <Logo />
        <LanguageSelect size="small" sx={{ width: 124 }} value={language} onChange={pickLanguage} />
      </Stack>
      {children}
    </Stack>
  );
}
