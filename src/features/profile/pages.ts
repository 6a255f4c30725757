import type { PageEntry } from '@/client/page-entry';

export const pages: PageEntry[] = [
  {
    key: 'profile',
    path: '/profile',
    label: 'menu.pages.profile',
    access: 'account',
    load: async () => (await import('./profile-page')).ProfilePage,
  },
];
