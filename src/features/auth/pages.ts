import type { PageEntry } from '@/client/page-entry';

// One component for the four, so that their layout stays while the form slides.
const load: PageEntry['load'] = async () => (await import('./auth-page')).AuthPage;
const loadLink: PageEntry['load'] = async () => (await import('./email-link-page')).EmailLinkPage;

export const pages: PageEntry[] = [
  { key: 'login', path: '/login', label: 'auth.login.title', access: 'public', load },
  { key: 'register', path: '/register', label: 'auth.register.title', access: 'public', load },
  { key: 'forgot-password', path: '/forgot-password', label: 'auth.forgot.title', access: 'public', load },
  { key: 'reset-password', path: '/reset-password', label: 'auth.reset.title', access: 'public', load },
  ...['verify', 'confirm'].map((purpose): PageEntry => ({
    key: `${purpose}-email`,
    path: `/${purpose}-email`,
    label: `auth.emailLink.${purpose}.title`,
    access: 'public',
    load: loadLink,
  })),
  {
    key: 'stop-digest',
    path: '/stop-digest',
    label: 'auth.digest.title',
    access: 'public',
    load: async () => (await import('./stop-digest-page')).StopDigestPage,
  },
];
