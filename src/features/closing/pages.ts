import type { PageEntry } from '@/client/page-entry';

export const pages: PageEntry[] = [
  {
    key: 'closing',
    path: '/closing',
    label: 'menu.pages.closing',
    module: 'statements',
    roles: ['admin', 'accountant'],
    load: async () => (await import('./closing-page')).ClosingPage,
  },
];
