import type { PageEntry } from '@/client/page-entry';

export const pages: PageEntry[] = [
  {
    key: 'home',
    path: '/home',
    label: 'menu.pages.dashboard',
    icon: 'home',
    module: 'dashboard',
    roles: ['admin', 'supervisor', 'accountant'],
    menu: { group: 'main', order: 0, part: 'daily' },
    load: async () => (await import('./home-page')).HomePage,
  },
];
