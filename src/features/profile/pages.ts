import type { PageEntry } from '@/client/page-entry';

export const pages: PageEntry[] = [
  {
    key: 'profile',
    path: '/profile',
    label: 'profile.title',
    access: 'account',
    load: async () => (await import('./profile-page')).ProfilePage,
  },
];
