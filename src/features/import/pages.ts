import type { PageEntry } from '@/client/page-entry';

export const pages: PageEntry[] = [
  {
    key: 'import',
    path: '/import',
    label: 'menu.pages.importing',
    icon: 'import',
    roles: ['admin'],
    load: async () => (await import('./import-page')).ImportPage,
  },
];
