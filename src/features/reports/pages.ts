import type { PageEntry } from '@/client/page-entry';

export const pages: PageEntry[] = [
  {
    key: 'reports',
    path: '/reports',
    label: 'menu.pages.reports',
    icon: 'report',
    module: 'reports',
    roles: ['admin', 'supervisor', 'accountant'],
    menu: { group: 'main', order: 35 },
    load: async () => (await import('./reports-page')).ReportsPage,
  },
];
