import { lazy } from 'react';
import type { PageEntry } from '@/client/page-entry';
import { STATEMENTS_ROUTE } from '@/client/statements';
import { charges } from '@/resources/charges';

export const pages: PageEntry[] = [
  {
    key: 'statements',
    path: STATEMENTS_ROUTE,
    label: 'menu.statements',
    icon: 'card',
    module: charges.page.module,
    roles: charges.page.roles,
    menu: { group: 'main', order: 15, part: 'daily' },
    Badge: lazy(async () => ({ default: (await import('./open-badge')).OpenBadge })),
    load: async () => (await import('./statements-page')).StatementsPage,
  },
];
