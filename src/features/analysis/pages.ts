import type { PageEntry } from '@/client/page-entry';

export const pages: PageEntry[] = [
  {
    key: 'analysis',
    path: '/reports/analysis',
    label: 'menu.pages.analysis',
    icon: 'report',
    module: 'reports',
    roles: ['admin', 'supervisor', 'accountant'],
    load: async () => (await import('./analysis-page')).AnalysisPage,
  },
];
